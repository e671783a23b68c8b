import { number } from '#app/ui/language'

/** With no currency sign: an amount is in the currency of the prices that the committee typed. */
export function money(amount = 0): string {
  return number(amount, amount > 0 && amount < 0.1 ? 4 : 2)
}
