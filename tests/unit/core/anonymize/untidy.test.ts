import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { byWord } from '#core/features/anonymize/doubts'
import { loadScanner } from '#core/features/anonymize/load'
import {
  corpusNotes,
  fixtureNotes,
  markedNote,
  measureRecall,
  operatorNotes,
  TYPINGS,
} from '#tests/support/identifier-notes'
import { hasShared, PUBLIC } from '#tests/support/shared'

const scanner = await loadScanner()

test.each([
  'SE LLAMA A {person:PRIETO}. {person:CORTES} CAMBIA CARTUCHOS. NIVEL BAJO EN DEPOSITO DE {place:LAS LOMAS}.',
  'dile a {person:mari luz} que {person:guerrero} esta en {place:arinaga}',
  '[{date:3/5/23}, 18:40:02] {person:Lucía Lab}: sale 5,2\\n{date:4/5/23} 9:12 - {person:tito}: vale',
  'Operario: {person:Franco Leal}\\nEmpresa: {organisation:MTS}\\nMunicipio: {place:Mula}\\nC.P.: {contact:30170}',
  'turno;operario;obs\\nM;{person:lozano};ok\\nT;{person:del rio};fuga',
  'Para: {person:Ríos}; {person:Santos Marín}\\nAsunto: Cartuchos',
  'Sin agua en {place:Masca}, {place:Teno} y {place:Erjos}.',
  'Lo opera {organisation:GMA}, lo revisó {person:RTC} y las bombas {product:ITT} van bien.',
  'En {contact:Avda. del Puerto 112, 3º C}, {contact:30564} {place:Lorquí}, con {person:Mª Ángeles}.',
  'la obra esta en {contact:calle del molino 7, bajo b}, al lado',
  "El {date:2 de febrer de 2023}, l'{date:11 d'octubre}, a {date:17 de março} y le {date:1er août 2021}.",
  'Responde en {contact:fd00:12:3::a1} desde las 10:22:41, con un arreglo 24:12:6.',
  'Operador: sin novedad\\nPlanta: en marcha\\nResponsable: jefe de turno\\nProveedor: Pendiente',
  'La BAP y el CCM están bien. Lavado c/ sosa a pH 12. El marco 2 pierde. Sale a 38500, y el depósito a 3 ºC.',
  'SE LLEVA A CABO LIMPIEZA CON PIEZAS DE {place:LA HABANA}.',
  'FALTA AGUA EN EL ESTADIO DEL {place:CENTENARIO} Y EN EL CAMPING {place:PARAISO}.',
  'el repuesto sale de {place:la coruña} y va al caserio de {place:ozka}',
  'EL RESTAURANTE DEL HOTEL PIDE AGUA. EL CAMPING SIGUE CERRADO. CAE EL PARQUE FOTOVOLTAICO.',
  'la cuba va al polideportivo municipal y al colegio del pueblo. ruido en la sala de bombas',
  'PILAR DE APOYO CON OXIDO. SE DOSIFICA NAOH Y FECL₃. LA MENBRANA DE COLA PESA MAS.',
])('%s', (line) => {
  const { text, identifiers } = markedNote(line)
  const { open } = scanner({ text })
  expect(open.map(({ kind, text, start }) => ({ kind, text, start }))).toEqual(identifiers)
})

test.each([
  ['V. C. deja el C.I.P. a las 7 p.m., con 20 m.c.a.', ['V. C']],
  ['queda el cartucho de j.m., por la tarde', ['j.m']],
  ['SE LLEVA AGUA A LA NAVE "LA CAMA".', ['CAMA']],
  ['El aviso lo dio Mas.', ['Mas']],
])('the words to look at in: %s', (text, words) => {
  expect(scanner({ text }, { cleared: [] }).doubtful.map(({ text }) => text)).toEqual(words)
})

test.each(Object.keys(TYPINGS))('at most one false alarm in two clean notes, %s', (typing) => {
  const clean = ['tuning-notes', 'final-notes', 'untidy-tuning-notes', 'untidy-final-notes']
    .flatMap(fixtureNotes)
    .filter(({ identifiers }) => identifiers.length === 0)
  const { cleanNotes, falseAlarms } = measureRecall(scanner, TYPINGS[typing](clean))
  expect(falseAlarms / cleanNotes).toBeLessThanOrEqual(0.5)
})

test('92% of the identifiers in untidy notes are wholly hidden', () => {
  const notes = [...fixtureNotes('untidy-tuning-notes'), ...(hasShared ? operatorNotes() : [])]
  const { identifiers, whole } = measureRecall(scanner, notes)
  expect(whole / identifiers).toBeGreaterThanOrEqual(0.92)
})

describe.skipIf(!hasShared)('on text labelled by people', () => {
  test.each([
    ['ancora', 'as written', 'person', 'found', 0.96],
    ['ancora', 'as written', 'place', 'found', 0.99],
    ['ancora', 'in capitals', 'person', 'found', 0.9],
    ['ancora', 'in capitals', 'place', 'found', 0.93],
    ['ancora', 'in lower case, without accents', 'person', 'found', 0.85],
    ['ancora', 'in lower case, without accents', 'place', 'found', 0.9],
    ['meddocan', 'as written', 'person', 'whole', 0.96],
    ['meddocan', 'as written', 'street', 'whole', 0.85],
  ])('%s %s: %s %s', (corpus, typing, kind, measure, least) => {
    const tally = measureRecall(scanner, TYPINGS[typing](corpusNotes(corpus, 'tuning')), [kind])
    expect(tally[measure] / tally.identifiers).toBeGreaterThanOrEqual(least)
  })

  test('findings and doubtful words cover 99% of people and places', () => {
    const notes = ['ancora', 'meddocan'].flatMap((corpus) => corpusNotes(corpus, 'tuning'))
    const { identifiers, listed } = measureRecall(scanner, notes, ['person', 'place'])
    expect(listed / identifiers).toBeGreaterThanOrEqual(0.99)
  })
})

test.skipIf(!hasShared)('no published case lists more than 15 words', () => {
  const folder = join(PUBLIC, 'cases/v1.0')
  const counts = readdirSync(folder).map((name) => {
    const text = readFileSync(join(folder, name), 'utf8')
    return byWord(scanner({ text }, { cleared: [] }).doubtful).length
  })
  expect(counts).toHaveLength(31)
  expect(Math.max(...counts)).toBeLessThanOrEqual(15)
})

test('a long line of one thing is scanned to its end', () => {
  for (const piece of ['calle ', 'Operador: ', 'Ana de ', '1, ', 'fd00:', 'C/ A 1, ', 'a;'])
    expect(scanner({ text: `${piece.repeat(500)}\nEn Níjar.` }).open.at(-1).text).toBe('Níjar')
})
