import { expect, test } from 'vitest'
import { startOfDay } from '#app/features/activity/day'

const midnight = (day) => new Date(`${day}T00:00`).toISOString()

test('a typed day has its day first, and begins at this laptop’s midnight', () => {
  expect(startOfDay(' 5/3/2026')).toBe(midnight('2026-03-05'))
  expect(startOfDay('31-12-2026', 1)).toBe(midnight('2027-01-01'))
})

test.each(['', '31/4/2026', '3/25/2026', '0/1/2026', '5/3/26'])('“%s” is no day', (typed) => {
  expect(startOfDay(typed)).toBeUndefined()
})
