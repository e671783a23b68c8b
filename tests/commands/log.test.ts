import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { SAVED_BY_LIBREOFFICE } from '#tests/support/logs'

const linesOf = (folder, name) => readFileSync(join(folder, name), 'utf8').trimEnd().split('\n')

test('it writes a workbook’s readings and findings, and findings leave the status 0', () => {
  const out = join(scratchFolder(), 'out')
  const { status, stderr } = osmark('log', SAVED_BY_LIBREOFFICE, '--out', out)
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining('90 rows, 13 of 13 columns recognised, 1 finding.'),
  ])
  const readings = linesOf(out, 'readings.csv')
  expect(readings[0]).toBe('time,heading,variable,stage,value,unit')
  expect(readings).toContain('2025-02-18,Conversión %,recovery,,85,%')
  expect(linesOf(out, 'findings.csv')).toEqual([
    'time,check,message',
    expect.stringMatching(
      /^2025-02-18,recovery,Recovery is given as 85%; the flows give 7[45]\.\d%\.$/,
    ),
  ])
})

test('it stops at a number that could be either, until it is told', () => {
  const folder = scratchFolder()
  const [file, out] = [join(folder, 'log.csv'), join(folder, 'out')]
  writeFileSync(file, 'Fecha;Cond. alim (µS/cm)\n03/04/2025;1.985\n04/04/2025;2.010\n')
  const { status, stderr } = osmark('log', file, '--out', out)
  expect([status, existsSync(out)]).toEqual([1, false])
  expect(stderr).toMatch(/log\.csv: row 2, column B: “1\.985”[^]*--decimal/)
  expect(
    osmark('log', file, '--out', out, '--decimal', 'comma', '--dates', 'month-first').status,
  ).toBe(0)
  expect(linesOf(out, 'readings.csv')[1]).toBe(
    '2025-03-04,Cond. alim (µS/cm),feed_conductivity,,1985,µS/cm',
  )
})
