import { spawnSync } from 'node:child_process'
import * as fontkit from 'fontkit'
import roboto from 'pdfmake/build/vfs_fonts'
import { describe, expect, test } from 'vitest'
import { reportFiles } from '#core/features/agreement/export/files'
import { reportPdf } from '#core/features/agreement/export/pdf'
import { BEYOND_ROBOTO } from '#core/features/agreement/export/pdf-letters'
import { fullReport, overallReport } from '#core/features/agreement/report'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { composeMinutes } from '#core/features/agreement/view/minutes'
import { CRITICAL, gridSheet, rating } from '#tests/support/sheets'

const QUICK = { resamples: 40, seed: 1 }
const hasPoppler = !spawnSync('pdftotext', ['-v']).error
const pagesOf = (pdf) =>
  String(spawnSync('pdftotext', ['-', '-'], { input: pdf }).stdout)
    .split('\f')
    .slice(0, -1)

/** Three judges who miss every critical fail of every other model. */
const blind = (cases, subjects) =>
  gridSheet(cases, subjects, (unit, at) => [
    ...['R01', 'R02'].map((rater) =>
      rating(rater, (unit + at) % 13, { fails: at % 2 ? CRITICAL : [] }),
    ),
    ...[1, 2, 3].map((judge) =>
      rating(`J0${judge}`, (unit + at) % 13, {
        model: `juez-${judge}-2026-01-15`,
        run: `3fa9c21${judge}-1`,
      }),
    ),
  ])

describe.skipIf(!hasPoppler)('as Poppler reads them', () => {
  test.each([
    [12, 4],
    [80, 26],
  ])(
    'the minutes of %i cases and %i models fit four pages, and name the judges and the misses',
    async (cases, subjects) => {
      const report = overallReport(studyOfSheet(blind(cases, subjects)), QUICK)
      const pages = pagesOf(await reportPdf(composeMinutes(report, 'es'), 'portrait'))
      const text = pages.join(' ').replace(/\s+/g, ' ')
      expect(pages.length).toBeLessThanOrEqual(4)
      for (const part of [
        'El panel no está validado.',
        '1 de mayo de 2026',
        'juez-2-2026-01-15',
        '3fa9c213',
        'case-011 · m3',
      ])
        expect(text).toContain(part)
    },
  )

  test('any letter prints, and no page of the annex ends in a heading', async () => {
    const sheet = blind(10, 2)
    for (const { responses } of sheet.cases) responses[1].subject = '通义千问-ŵ-한'
    const report = fullReport(studyOfSheet(sheet), QUICK)
    const files = await reportFiles(report, 'en', ['pdf', 'html'])
    for (const name of ['report.pdf', 'annex.pdf'])
      expect(pagesOf(files.get(name)).join('').replace(/\s/g, '')).toContain('通义千问-ŵ-한')
    const headings = [...files.get('report.html').matchAll(/<h[23][^>]*>([^<]+)/g)].map(
      ([, text]) => text,
    )
    const lastLines = pagesOf(files.get('annex.pdf')).map((page) =>
      page
        .split('\n')
        .filter((line) => line && !/^v1\.0 · |^Page /.test(line))
        .at(-1),
    )
    expect(lastLines.length).toBeGreaterThan(5)
    expect(lastLines.filter((line) => headings.includes(line))).toEqual([])
  }, 60_000)
})

test('Roboto has every character that is left to it', () => {
  const signs = Array.from({ length: 0x3000 }, (_, code) => String.fromCodePoint(code)).filter(
    (sign) => /\S/.test(sign) && !BEYOND_ROBOTO.test(sign),
  )
  for (const name of ['Roboto-Regular.ttf', 'Roboto-Medium.ttf']) {
    const font = fontkit.create(Buffer.from(roboto[name], 'base64'))
    expect(signs.filter((sign) => !font.hasGlyphForCodePoint(sign.codePointAt(0)))).toEqual([])
  }
})
