import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readDesign } from '#core/domains/ro/design'
import { readLabel } from '#core/domains/ro/labels'
import { styleOf } from '#core/io/intake/numerals'
import { seeded } from '#tests/support/property'

test.each([
  [
    'IDAM de 24.000 m3/día con 4 bastidores de 72 tubos de presión y 7 membranas por tubo (40,9 m2), conversión del 45% y rechazo del 99,5 %.',
    { capacity: 1000, trains: 4, vessels: 72, elementsPerVessel: 7, recoveries: [45] },
  ],
  [
    'La planta trata 500 m³/h de agua bruta y produce 9.000 m³/d. Cada bastidor tiene 24+12 tubos, cada uno con seis membranas de 37,2 m². Trabaja al 75 % de recuperación.',
    { capacity: 375, vessels: 36, elementsPerVessel: 6, elementArea: 37.2, recoveries: [75] },
  ],
  [
    'A 2 MGD brackish plant, two trains, each a 24:12 array with 7 elements/vessel. It runs at 80% recovery.',
    {
      capacity: expect.closeTo(315.45, 1),
      trains: 2,
      vessels: 36,
      elementsPerVessel: 7,
      recoveries: [80],
    },
  ],
  [
    '10 líneas de UF con membranas de 60 m². Capacidad por tren de 5000 m³/d, con elementos de 41 m². Conversión del 75 %; luego se subió al 82 %.',
    { capacity: undefined, trains: undefined, elementArea: 41, recoveries: [75, 82] },
  ],
])('the prose is read: %s', (text, expected) => {
  const design = readDesign(text, styleOf(text))
  expect({
    ...design,
    capacity: design.capacity?.value,
    elementArea: design.elementArea?.value,
    recoveries: design.recoveries.map(({ value }) => value),
  }).toMatchObject(expected)
})

const WORDINGS = {
  'es-ES': {
    capacity: ['planta de # m³/d', 'capacidad de # m3/día', 'produce # m3/d'],
    trains: ['# bastidores', '# líneas', 'tiene # trenes'],
    vessels: ['# tubos de presión por bastidor', 'cada bastidor tiene # tubos'],
    elementsPerVessel: ['# elementos por tubo', 'tubos de # membranas', '# membranas/tubo'],
    recovery: ['conversión del # %', 'trabaja al #% de recuperación'],
  },
  'en-GB': {
    capacity: ['a # m³/d plant', 'capacity of # m3/d'],
    trains: ['# trains', 'it has # racks'],
    vessels: ['# pressure vessels per train', 'each train has # vessels'],
    elementsPerVessel: ['# elements per vessel', 'vessels of # elements'],
    recovery: ['recovery of #%', 'it runs at #% recovery'],
  },
}

test('a design is read back from its prose, in any order, wording and number format', () => {
  const figures = fc.record({
    capacity: fc.integer({ min: 100, max: 200_000 }),
    trains: fc.integer({ min: 2, max: 16 }),
    vessels: fc.integer({ min: 2, max: 240 }),
    elementsPerVessel: fc.integer({ min: 2, max: 8 }),
    recovery: fc.integer({ min: 35, max: 90 }).map((whole) => whole + 0.5),
  })
  const names = Object.keys(WORDINGS['es-ES'])
  fc.assert(
    fc.property(
      figures,
      fc.constantFrom('es-ES', 'en-GB'),
      fc.shuffledSubarray(names, { minLength: names.length }),
      fc.nat(5),
      fc.constantFrom('. ', ', ', '; ', '\n- '),
      (given, locale, order, variant, joint) => {
        const clauseOf = (name) => {
          const ways = WORDINGS[locale][name]
          return ways[variant % ways.length].replace('#', given[name].toLocaleString(locale))
        }
        const text = order.map(clauseOf).join(joint)
        const design = readDesign(text, styleOf(text))
        expect(
          {
            ...design,
            capacity: design.capacity?.value * 24,
            recoveries: design.recoveries.map(({ value }) => value),
          },
          text,
        ).toMatchObject({
          capacity: expect.closeTo(given.capacity),
          trains: given.trains,
          vessels: given.vessels,
          elementsPerVessel: given.elementsPerVessel,
          recoveries: [given.recovery],
        })
      },
    ),
    seeded(400),
  )
})

test('a jumble of design words gives whole, positive counts or none', () => {
  const word = fc.constantFrom(
    ...'0 00 7 24:12 0:0 24+12 0+0 1,5 dos bastidores tubos de por tubo elementos array a las . ,'.split(
      ' ',
    ),
  )
  fc.assert(
    fc.property(fc.array(word, { maxLength: 12 }), (words) => {
      const text = words.join(' ')
      const { trains, vessels, elementsPerVessel, array = [] } = readDesign(text, styleOf(text))
      const counts = [trains, vessels, elementsPerVessel, ...array].filter((it) => it !== undefined)
      expect(counts.filter((count) => !Number.isInteger(count) || count < 1)).toEqual([])
    }),
    seeded(1000),
  )
})

test.each([
  ['Qp', 'flow', 'permeate'],
  ['Caudal de agua osmotizada', 'flow', 'permeate'],
  ['P entrada membranas', 'pressure', 'feed'],
  ['Tª agua', 'temperature', undefined],
  ['Tasa de conversión', 'recovery', undefined],
  ['Permeate conductivity @25°C', 'conductivity', 'permeate'],
  ['Calcio en el rechazo', 'calcium', 'concentrate'],
])('the row %s is recognised', (name, measure, stream) => {
  expect(readLabel(name)).toMatchObject({ measure, stream, scope: '' })
})
