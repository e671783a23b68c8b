import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTimestamp } from '#core/lib/text/timestamps'
import { seeded } from '#tests/support/property'

test.each([
  ['2026-03-25 14:05', '2026-03-25T14:05:00Z'],
  ['2026-03-25T14:05:09.123456+02:00', '2026-03-25T12:05:09Z'],
  ['25.03.26', '2026-03-25T00:00:00Z'],
  ['3/25/2026 12:30 AM', '2026-03-25T00:30:00Z'],
  ['miércoles, 25 de marzo de 2026', '2026-03-25T00:00:00Z'],
  ['March 25th, 2026 at 2:05 p. m.', '2026-03-25T14:05:00Z'],
  ['25-mar-26', '2026-03-25T00:00:00Z'],
  ['46106,5', '2026-03-25T12:00:00Z'],
  ['20260325', '2026-03-25T00:00:00Z'],
  ['03/03/2026', '2026-03-03T00:00:00Z'],
  ['30/02/2026', undefined],
  ['2026-03-25 25:00', undefined],
  ['03/04/2026', undefined],
])('%s is %s', (text, iso) => expect(readTimestamp(text)?.iso).toBe(iso))

test('any moment is read back from how Intl writes it', () => {
  const formats = ['es-ES', 'en-GB', 'en-US'].flatMap((locale) =>
    (['short', 'medium', 'long'] as const).map((dateStyle) => ({
      format: new Intl.DateTimeFormat(locale, { dateStyle, timeStyle: 'medium', timeZone: 'UTC' }),
      order: locale === 'en-US' ? ('monthFirst' as const) : ('dayFirst' as const),
    })),
  )
  fc.assert(
    fc.property(
      fc.integer({ min: 1e9, max: 2e9 }),
      fc.constantFrom(...formats),
      (seconds, { format, order }) => {
        const text = format.format(seconds * 1000)
        expect(Date.parse(readTimestamp(text, order)?.iso), text).toBe(seconds * 1000)
      },
    ),
    seeded(300),
  )
})
