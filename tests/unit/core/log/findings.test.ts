import { expect, test } from 'vitest'
import { logOf } from '#tests/support/logs'

// A model-written train whose readings agree: 75% recovery, 98% rejection, 1.5 bar of drop.
const SOUND = {
  'Feed flow (m3/h)': 100,
  'Permeate flow (m3/h)': 75,
  'Brine flow (m3/h)': 25,
  'Recovery (%)': 75,
  'Feed pressure (bar)': 14,
  'Brine pressure (bar)': 12.5,
  'dP (bar)': 1.5,
  'Feed cond (µS/cm)': 2000,
  'Permeate cond (µS/cm)': 40,
  'Brine cond (µS/cm)': 7500,
  'Rejection (%)': 98,
  'Temperature (°C)': 20.5,
}

function month(changeOn) {
  const rows = Array.from({ length: 30 }, (_, at) => {
    const values = Object.values({ ...SOUND, ...changeOn(at + 1) })
    return [`2025-04-${at + 1}`, ...values].join()
  })
  return logOf([['Date', ...Object.keys(SOUND)].join(), ...rows].join('\n'))
}
const checksOn = async (change) =>
  (await month((day) => day === 9 && change)).findings.map(({ time, check }) => `${time} ${check}`)

test.each([
  [{ 'Recovery (%)': 85 }, 'recovery'],
  [{ 'Brine flow (m3/h)': 35 }, 'flow_balance'],
  [{ 'dP (bar)': 3.5 }, 'pressure_drop'],
  [{ 'Rejection (%)': 95 }, 'rejection'],
  [{ 'Brine cond (µS/cm)': 3000 }, 'salt_balance'],
  [{ 'Temperature (°C)': 205 }, 'range'],
])('%j is a finding of %s', async (change, check) => {
  expect(await checksOn(change)).toEqual([`2025-04-09 ${check}`])
})

test.each([
  ['rounding', { 'Recovery (%)': 76, 'Brine flow (m3/h)': 26 }],
  [
    'a stop',
    {
      'Feed flow (m3/h)': 0.4,
      'Permeate flow (m3/h)': 0,
      'Brine flow (m3/h)': 0.1,
      'Feed pressure (bar)': 0.3,
    },
  ],
  ['a flush', { 'Feed flow (m3/h)': 60, 'Permeate flow (m3/h)': 1, 'Feed pressure (bar)': 3 }],
  ['a dead flow meter', { 'Permeate flow (m3/h)': 0 }],
  ['a meter’s row of nines', { 'Brine flow (m3/h)': 9999, 'Temperature (°C)': 99.9 }],
  ['a dead probe', { 'Feed cond (µS/cm)': 2, 'Temperature (°C)': -9999 }],
])('%s is no finding', async (_, change) => {
  expect(await checksOn(change)).toEqual([])
})

test('a stuck meter is a gap', async () => {
  const { findings, trains } = await month((day) => {
    const feed = 100 + 12 * Math.sin(day * 2)
    const flows = [feed, day > 12 && day < 24 ? 75 : feed * 0.75, feed * 0.25].map((it) =>
      it.toFixed(1),
    )
    return Object.fromEntries(flows.map((flow, at) => [Object.keys(SOUND)[at], flow]))
  })
  expect([trains[0].dead, findings.filter(({ time }) => time > '2025-04-13')]).toEqual([10, []])
})

test('one stage’s concentrate is checked as the next one’s feed', async () => {
  const { findings } = await logOf(
    [
      'Date,Stage 1 brine flow (gpm),Stage 2 permeate flow (gpm),Stage 2 brine flow (gpm)',
      '2025-04-13,1000,600,400',
      '2025-04-14,1000,600,500',
    ].join('\n'),
  )
  expect(findings).toEqual([
    {
      time: '2025-04-14',
      check: 'flow_balance',
      message: 'Stage 2: 227.1 m³/h go in, and 249.8 m³/h come out.',
    },
  ])
})
