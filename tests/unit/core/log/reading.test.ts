import { describe, expect, test } from 'vitest'
import writeXlsx from 'write-excel-file/node'
import { LIMITS } from '#core/lib/formats/limits'
import { logAt, logOf, NINETY_DAYS, SAVED_BY_LIBREOFFICE } from '#tests/support/logs'
import { hasShared, shared } from '#tests/support/shared'

// The logs written out here are model-written.

const lines = (...rows) => rows.join('\n')
const meanings = ({ log }) =>
  log.tables[0].columns.map(({ proposed: { variable, stage, train, unit } }) =>
    [train, variable ?? '?', stage || '', unit].filter(Boolean).join(' '),
  )
const workbook = (sheets) =>
  writeXlsx(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer()

describe('a heading', () => {
  test.each([
    ['Q alim (m³/h)', 'feed_flow m³/h'],
    ['Qp [m3/d]', 'permeate_flow m³/d'],
    ['Caudal rech. l/s', 'concentrate_flow L/s'],
    ['Rechazo (m3/h)', 'concentrate_flow m³/h'],
    ['Rechazo (%)', 'rejection %'],
    ['Rechazo de sales', 'rejection %'],
    ['Paso de sales (%)', 'salt_passage %'],
    ['% Recovery', 'recovery %'],
    ['Recuperación', 'recovery %'],
    ['Bastidor A Y %', 'recovery %'],
    ['Producción (m3/día)', 'permeate_flow m³/d'],
    ['Flujo de permeado (gpm)', 'permeate_flow gpm'],
    ['Flujo (LMH)', 'flux L/m²·h'],
    ['feed_flow_m3h', 'feed_flow m³/h'],
    ['permeate_conductivity_uScm', 'permeate_conductivity µS/cm'],
    ['FeedPressure (psig)', 'feed_pressure psi'],
    ['RO Feed Temp (F)', 'temperature °F'],
    ['temp_C', 'temperature °C'],
    ['Tª agua ºC', 'temperature °C'],
    ['T (°C)', 'temperature °C'],
    ['P. entrada membranas (kg/cm2)', 'feed_pressure kg/cm²'],
    ['Presión salida 2ª etapa (bar)', 'concentrate_pressure 2 bar'],
    ['Presión entre etapas (bar)', 'concentrate_pressure 1 bar'],
    ['Interstage Press. (psi)', 'concentrate_pressure 1 psi'],
    ['P perm (kPa)', 'permeate_pressure kPa'],
    ['ΔP1 (bar)', 'pressure_drop 1 bar'],
    ['Δ P E2 (bar)', 'pressure_drop 2 bar'],
    ['Dif. presión 1.ª etapa (bar)', 'pressure_drop 1 bar'],
    ['1st Stage Diff Press (psid)', 'pressure_drop 1 psi'],
    ['Stage2_dP_bar', 'pressure_drop 2 bar'],
    ['Pérdida de carga (mca)', 'pressure_drop mca'],
    ['Cond. salmuera (mS/cm)', 'concentrate_conductivity mS/cm'],
    ['CE producto (µS/cm)', 'permeate_conductivity µS/cm'],
    ['Brine TDS (ppm)', 'concentrate_tds mg/L'],
    ['FT-101 Feed flow (US gpm)', 'feed_flow gpm'],
    ['Pressure of feed (bar)', 'feed_pressure bar'],
    ['pH', 'ph'],
    ['pH permeado', 'permeate_ph'],
    ['Redox (mV)', 'orp mV'],
    ['SDI15', 'sdi'],
    ['Cloro libre (ppm)', 'free_chlorine mg/L'],
    ['ΔP filtros de cartucho (bar)', '?'],
    ['Caudal permeado normalizado (m3/h)', '?'],
    ['Permeado (m³)', '?'],
    ['Temp. ambiente (°C)', '?'],
    ['Horas de marcha', '?'],
    ['Gasto de permeado (lps)', 'permeate_flow L/s'],
    ['Ca (mg/L)', '?'],
  ])('%s is %s', async (heading, meaning) => {
    const read = await logOf(lines(`Fecha;${heading}`, '13/03/2025;12', '14/03/2025;13'))
    expect(meanings(read)).toEqual([meaning])
    expect(read.log.tables[0].columns[0]).toMatchObject({ heading, doubt: undefined })
  })

  test('that leaves something to guess is put to the author', async () => {
    const { log } = await logOf(
      lines(
        'Date,Pressure (psi),Temp,Feed flow north (gpm),Feed flow (gpm)',
        '2025-03-13,210,68,9,400',
      ),
    )
    expect(log.tables[0].columns.map(({ doubt, proposed }) => [doubt, proposed.unit])).toEqual([
      ['variable', 'psi'],
      ['unit', '°F'],
      ['variable', ''],
      [undefined, 'gpm'],
    ])
  })

  test('is never invented', async () => {
    const read = await logOf(lines('2025-03-13,100,75', '2025-03-14,101,76'))
    expect(read.readings[0]).toMatchObject({ heading: '', variable: '', value: '100' })
    expect(read.problems[0]).toBe(
      'log.csv: row 1, column B: This column of numbers has no heading.',
    )
  })
})

describe('the layout', () => {
  test('titles, stacked headings that lost their merging, units, limits and a footer', async () => {
    const read = await logOf(
      lines(
        'Parte diario;;;;;;',
        'Planta:;Valdecierzo;;Fecha:;01/04/2025;;',
        ';;;;;;',
        ';Caudal;;Presión;;;',
        'Fecha;Alimentación;Permeado;Entrada;dP;Temperatura;Notas',
        ';m3/h;m3/h;bar;bar;ºC;',
        'Diseño;100;75;12;1,5;20;',
        '13/03/2025;100,5;75;12,4;1,2;18;',
        'Se cambia el manómetro;;;;;;',
        '14/03/2025;101;76;12,5;1,3;18,5;Ruido en la bomba',
        'Promedio;100,7;75,5;;;;',
        'Firmado: el jefe de planta;;;;;;',
      ),
    )
    expect(meanings(read)).toEqual([
      'feed_flow m³/h',
      'permeate_flow m³/h',
      'feed_pressure bar',
      'pressure_drop bar',
      'temperature °C',
    ])
    expect(read.readings.slice(0, 5).map(({ heading }) => heading)).toEqual([
      'Caudal Alimentación m3/h',
      'Caudal Permeado m3/h',
      'Presión Entrada bar',
      'Presión dP bar',
      'Temperatura ºC',
    ])
    expect(read.trains[0].train.remarks.map(({ text }) => text)).toEqual([
      'Se cambia el manómetro',
      'Ruido en la bomba',
    ])
    expect([read.readings.length, read.problems]).toEqual([10, []])
  })

  test.each([
    [
      'in the headings',
      ['Date,Train A feed flow (gpm),Train B feed flow (gpm)', '2025-03-13,1,2', '2025-03-14,3,4'],
    ],
    [
      'in a column',
      ['Date,Train,Feed flow (gpm)', '2025-03-13,A,1', ',B,2', '2025-03-14,A,3', ',B,4'],
    ],
    [
      'in a row above',
      [
        ',Train A,Train B',
        'Date,Feed flow (gpm),Feed flow (gpm)',
        '2025-03-13,1,2',
        '2025-03-14,3,4',
      ],
    ],
    [
      'one below the other',
      [
        'Train A',
        'Date,Feed flow (gpm)',
        '2025-03-13,1',
        '2025-03-14,3',
        'Train B',
        '2025-03-13,2',
        '2025-03-14,4',
      ],
    ],
    [
      'side by side',
      [
        'Date,RO-A feed flow (gpm),,Date,RO-B feed flow (gpm)',
        '2025-03-13,1,,2025-03-13,2',
        '2025-03-14,3,,2025-03-14,4',
      ],
    ],
    [
      'by tag',
      [
        'Timestamp,Tag,Value,Unit',
        '2025-03-13,RO_A_Feed_Flow,1,gpm',
        '2025-03-13,RO_B_Feed_Flow,2,gpm',
        '2025-03-14,RO_A_Feed_Flow,3,gpm',
        '2025-03-14,RO_B_Feed_Flow,4,gpm',
      ],
    ],
  ])('trains named %s stay apart', async (_, rows) => {
    const { readings, problems } = await logOf(lines(...rows))
    expect(
      readings.map((it) => `${it.value} ${it.train} ${it.time} ${it.variable} ${it.unit}`).sort(),
    ).toEqual([
      '1 A 2025-03-13 feed_flow gpm',
      '2 B 2025-03-13 feed_flow gpm',
      '3 A 2025-03-14 feed_flow gpm',
      '4 B 2025-03-14 feed_flow gpm',
    ])
    expect(problems).toEqual([])
  })

  test('sheets of the same days are trains, and a column that moves keeps its values', async () => {
    const sheet = (first, second, a, b) => [
      ['Fecha', first, second],
      ['13/03/2025', a, b],
      ['14/03/2025', a, b],
    ]
    const [feed, permeate] = ['Q alim (m3/h)', 'Q perm (m3/h)']
    const apart = await logOf(
      await workbook({ Norte: sheet(feed, permeate, 100, 75), Sur: sheet(feed, permeate, 80, 60) }),
    )
    expect(apart.trains.map(({ train }) => [train.name, train.get('feed_flow').values[0]])).toEqual(
      [
        ['Norte', 100],
        ['Sur', 80],
      ],
    )
    const moved = await logOf(
      lines(
        `Fecha;${feed};${permeate}`,
        '30/03/2025;100;75',
        '31/03/2025;100;75',
        `Fecha;${permeate};${feed}`,
        '01/04/2025;74;99',
      ),
    )
    expect([...moved.trains[0].train.get('feed_flow').values]).toEqual([100, 100, 99])
  })

  test('a column for each day', async () => {
    const read = await logOf(
      lines(
        'Parámetro;Unidad;13/03/2025;14/03/2025;15/03/2025',
        'Caudal de permeado;m3/h;75;74;roto',
        'Temperatura;°C;18;19;20',
      ),
    )
    expect(meanings(read)).toEqual(['permeate_flow m³/h', 'temperature °C'])
    expect(read.values('temperature')).toEqual([18, 19, 20])
    expect(read.problems).toEqual([
      'log.csv: row 2, column E: “roto” is not a number, so it was left out.',
    ])
  })

  test('a Markdown table, and a historian’s rows of tags', async () => {
    const pasted = await logOf(
      lines('| Fecha | pH |', '|---|---|', '| 13/03/2025 | 7,1 |', '| 14/03/2025 | 7,2 |'),
    )
    expect(pasted.values('ph')).toEqual([7.1, 7.2])
    const tagged = await logOf(
      lines(
        'Tag,FT101,PT101,TT101',
        'Description,Feed flow,Feed pressure,Feed temperature',
        'Units,gpm,psi,degF',
        '2025-03-13 08:00,400,210,68',
        '2025-03-13 09:00,400,210,68',
      ),
    )
    expect(meanings(tagged)).toEqual(['feed_flow gpm', 'feed_pressure psi', 'temperature °F'])
  })
})

describe('times', () => {
  test.each([
    [
      ['Fecha', '12/03/25', '13/03/25'],
      ['2025-03-12', '2025-03-13'],
    ],
    [
      ['Date', '3/12/2025 1:30 PM', '3/13/2025 12:00 AM'],
      ['2025-03-12T13:30:00', '2025-03-13T00:00:00'],
    ],
    [
      ['Time', '2025-03-12T00:30:00+01:00', '2025-03-12T24:00'],
      ['2025-03-12T00:30:00', '2025-03-13T00:00:00'],
    ],
    [
      ['Fecha', 'mar 4 de marzo de 2025', '05-mar-25'],
      ['2025-03-04', '2025-03-05'],
    ],
    [
      ['Date', 'Mar 4, 2025', 'March 5th, 2025'],
      ['2025-03-04', '2025-03-05'],
    ],
    [
      ['Fecha', '45728', '45729,5'],
      ['2025-03-12T00:00:00', '2025-03-13T12:00:00'],
    ],
    [
      ['Mes', 'nov-24', 'dic-24', 'ene-25'],
      ['2024-11', '2024-12', '2025-01'],
    ],
    [
      ['Fecha;Hora', '13/03/2025;8:00', ';20:00', '14/03/2025;8'],
      ['2025-03-13T08:00:00', '2025-03-13T20:00:00', '2025-03-14T08:00:00'],
    ],
    [
      ['Año;Mes;Día', '2025;3;4', '2025;3;5'],
      ['2025-03-04', '2025-03-05'],
    ],
    [
      ['Marzo 2025\nDía', '4', '5'],
      ['2025-03-04', '2025-03-05'],
    ],
    [
      ['Parte de 2025\nFecha', '04-mar', '05-mar'],
      ['2025-03-04', '2025-03-05'],
    ],
    [
      ['Parte del 13/03/2025\nHora', '08:00', '09:00'],
      ['2025-03-13T08:00:00', '2025-03-13T09:00:00'],
    ],
    [
      ['Día', '-1', '0'],
      ['-P1D', 'P0D'],
    ],
  ])('%j', async ([title, ...cells], times) => {
    const read = await logOf(lines(`${title};pH;SDI`, ...cells.map((cell) => `${cell};7;3`)))
    expect([read.times, read.problems, read.readings.length]).toEqual([times, [], cells.length * 2])
  })

  test('that would do in either order are read as consecutive days, and it says so', async () => {
    const text = lines('Date,pH', '03/04/2025,7', '03/05/2025,7', '03/06/2025,7')
    const read = await logOf(text)
    expect(read.times).toEqual(['2025-03-04', '2025-03-05', '2025-03-06'])
    expect(read.problems).toEqual([
      expect.stringMatching(/row 2, column A: .* with the month first/),
    ])
    const told = await logOf(text, { dayOrder: 'dayFirst' })
    expect([told.times[0], told.problems]).toEqual(['2025-04-03', []])
  })

  test('that count hours are not taken for days', async () => {
    await expect(logOf(lines('Time (h);pH;SDI', '1;7;3', '2;7;3'))).rejects.toMatchObject({
      code: 'log.noRows',
    })
  })

  test('with no year are refused, not given one', async () => {
    await expect(logOf(lines('Fecha;pH', '04-mar;7', '05-mar;7'))).rejects.toThrow(
      /row 2, column A: “04-mar” is not a whole date/,
    )
  })

  test('a seawater’s conductivity is no date, nor does the last cleaning date a row', async () => {
    const read = await logOf(
      lines(
        'Cond. alim (µS/cm);Fecha;pH;Fecha último CIP',
        '45728;13/03/2025;8;01/02/2025',
        '45729;14/03/2025;8;01/02/2025',
      ),
    )
    expect([read.times, read.values('feed_conductivity')]).toEqual([
      ['2025-03-13', '2025-03-14'],
      [45728, 45729],
    ])
  })
})

describe('numbers', () => {
  const column = (cells, beside = '7', format = {}) =>
    logOf(
      lines(
        'Fecha;Cond. alim (µS/cm);pH',
        ...cells.map((cell, at) => `${13 + at}/03/2025;${cell};${beside}`),
      ),
      format,
    )

  test.each([
    [['1.985', '2.010'], '7,1', [1985, 2010]],
    [['1,985', '2,010'], '7.1', [1985, 2010]],
    [['1.985', '2.010'], '7.1', [1.985, 2.01]],
    [['985', '1.010'], '7.1', [985, 1010]],
    [['1 985,5', '2,01E+03', '1990 µS/cm'], '7', [1985.5, 2010, 1990]],
    [['１９８５'], '7', [1985]],
    [['1985', 'n/d', '-', 'Null'], '7', [1985]],
  ])('%j beside %s', async (cells, beside, values) => {
    const read = await column(cells, beside)
    expect([read.values('feed_conductivity'), read.problems]).toEqual([values, []])
  })

  test('that nothing settles are asked about', async () => {
    const read = await column(['1.985', '2.010'])
    expect([read.log.isMarkUnclear, read.values('feed_conductivity')]).toEqual([true, []])
    expect(
      (await column(['1.985'], '7', { decimalMark: ',' })).values('feed_conductivity'),
    ).toEqual([1985])
  })

  test('what cannot be read is named by sheet, row and column', async () => {
    const rows = [
      ['13/03/2025', '#REF!'],
      ['14/03/2025', '2 mS/cm'],
      ['31/02/2025', 1990],
      [null, 1990],
      ['17/03/2025', 1.985],
    ]
    const read = await logOf(
      await workbook({ Marzo: [['Fecha', 'Cond. alim (µS/cm)'], ...rows] }),
      {},
      'a.xlsx',
    )
    expect(read.values('feed_conductivity')).toEqual([1.985])
    expect(read.problems.toSorted()).toEqual([
      'a.xlsx: sheet Marzo, row 2, column B: “#REF!” is not a number, so it was left out.',
      'a.xlsx: sheet Marzo, row 3, column B: “2 mS/cm” is not in its column’s unit, µS/cm, so it was left out.',
      'a.xlsx: sheet Marzo, row 4, column A: “31/02/2025” is not a whole date, with its year, so the row was left out.',
      'a.xlsx: sheet Marzo, row 5, column A: This row has numbers and no date, so it was left out.',
    ])
  })

  test('a stray comma moves no value under another heading', async () => {
    const read = await logOf(
      lines('Date,pH,SDI', '2025-03-13,7.1,3', '2025-03-14,7,2,3', '2025-03-15,7.3,3'),
    )
    expect([read.values('sdi'), read.problems]).toEqual([
      [3, 3],
      [expect.stringMatching(/row 3.*more cells/)],
    ])
  })

  test('a heading that is a formula stays text', async () => {
    const { readings } = await logOf(lines('Date,=1+1,pH', '2025-03-13,-7,7', '2025-03-14,7,7'))
    expect(readings[0]).toMatchObject({ heading: "'=1+1", value: '-7' })
  })
})

test.each([
  ['%PDF-1.7', 'log.notALog'],
  ['Variable;Valor\npH;7\nSDI;3', 'log.noTable'],
  ['', 'log.noTable'],
  [new Uint8Array(LIMITS.logBytes + 1), 'limits.tooLarge'],
])('what is no log is refused (%#)', async (content, code) => {
  await expect(logOf(content)).rejects.toMatchObject({ code })
})

test('a workbook reads the same from a library and from LibreOffice', async () => {
  const [read, again] = await Promise.all([logAt(NINETY_DAYS), logAt(SAVED_BY_LIBREOFFICE)])
  expect(again.readings).toEqual(read.readings)
  expect([read.readings.length, read.problems, again.problems]).toEqual([88 * 13, [], []])
  expect(read.readings.filter(({ variable }) => !variable)).toEqual([])
  expect(again.findings).toMatchObject([{ time: '2025-02-18', check: 'recovery' }])
})

describe.skipIf(!hasShared)('the shared logs', () => {
  const read = (name) => logAt(shared('plant-logs', name))

  test.each(['log.xlsx', 'log-fh.xlsx', 'log-hist.xlsx', 'diario.docx', 'simple.xlsx'])(
    '%s has one wrong day',
    async (name) => {
      const { findings, times, values } = await read(name)
      expect(findings).toEqual([
        {
          time: '2025-03-05',
          check: 'recovery',
          message: 'Recovery is given as 85%; the flows give 74.7%.',
        },
      ])
      expect([times.length, values('permeate_flow')]).toEqual([5, [75, 75.1, 74.6, 74.9, 74]])
    },
  )

  test('a correct month has no finding, and an hour meter runs on', async () => {
    const { findings, times, problems } = await read('mes.xlsx')
    expect([findings, problems, times.length, times[0]]).toEqual([
      [],
      [],
      30,
      '2025-03-01T08:00:00',
    ])
    expect((await read('simple.xlsx')).readings[0]).toMatchObject({ value: '1250.5', unit: 'h' })
  })

  test('a real plant’s stops and dead sensors are no findings', async () => {
    const real = await read('wrd-train-1.csv')
    expect([real.trains[0].train.times.length, real.times[0]]).toEqual([1712, '2019-02-07'])
    expect(real.problems).toEqual(
      [411, 459, 754, 1380].map((row) =>
        expect.stringContaining(`row ${row}, column F: “#VALUE!”`),
      ),
    )
    expect(meanings(real).slice(0, 3)).toEqual([
      'feed_conductivity 1 µS/cm',
      'feed_pressure 1 psi',
      'permeate_flow 1 gpm',
    ])
    const idle = real.readings.filter(
      (it) =>
        (it.variable === 'permeate_flow' && it.value < 5) ||
        (it.variable === 'concentrate_conductivity' && it.value === '0'),
    )
    expect(idle.length).toBeGreaterThan(300)
    expect(real.findings.filter(({ time }) => idle.some((it) => it.time === time))).toEqual([])
  })
})
