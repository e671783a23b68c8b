import { caseWords } from '#core/domains/ro/log/log.phrases'
import { DAY, isoOf, type Grain } from '#core/domains/ro/log/read/times'
import { date, t } from '#app/ui/language'

/** A log's time on the plant's own clock. */
export function moment(time: number, grain: Grain, withHour = grain === 'time'): string {
  if (grain === 'count') return t(caseWords.day, { day: String(Math.floor(time / DAY)) })
  if (grain === 'month') return isoOf(time, grain)
  const [day = '', clock = ''] = isoOf(time, 'time').split('T')
  return withHour ? `${date(day)} ${clock.slice(0, 5)}` : date(day)
}
