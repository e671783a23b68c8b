import { expect, test } from 'vitest'
import { DOMAINS } from '#core/domains/domains'
import { fieldsOf } from '#core/features/anonymize/case'
import { checkNumbers, numbersOf } from '#core/features/authoring/check-numbers'
import { caseDraft } from '#core/features/judges/aids'
import { promptsStamp } from '#core/features/judges/prompts'
import { caseToGrade } from '#core/features/packets/allowed-fields'
import { partsOf, placedIn, startFromParts } from '#core/io/intake/report-parts'
import { faultsOf } from '#core/lib/schema/validate'
import { parseCase, writeCase } from '#core/model/case-file'
import { caseOf, underPack } from '#core/model/case-sections'
import { caseFaults } from '#core/model/faults'
import { rubricFingerprint } from '#core/model/pack'
import { packFaults } from '#core/model/pack-faults'
import { RubricPack } from '#core/model/pack.schema'
import { SHIPPED } from '#rubrics/shipped'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'
import { sampleOf } from '#tests/support/model-server'
import { whole } from '#tests/support/whole-pack'
import { UF_CASE, ULTRAFILTRATION } from '#tests/support/ultrafiltration'

const pack = whole(ULTRAFILTRATION)
const source = parseCase(UF_CASE, pack)

test('the shipped pack is valid with all its parts, which decide no score', () => {
  const full = { ...SHIPPED.pack, ...SHIPPED.parts }
  expect([...faultsOf(RubricPack, full), ...packFaults(full)]).toEqual([])
  expect(rubricFingerprint(full)).toBe(rubricFingerprint(SHIPPED.pack))
})

test('the prompts that stored packs borrow are the released ones', async () => {
  const unguided = { ...(await readFolders(EXAMPLE)).benchmark, notes: [], attachments: [] }
  expect(
    ['collect', 'judge', 'stress'].map((kind) => promptsStamp(unguided, { kind, version: 'v1.0' })),
  ).toEqual(['fc7d92dbfb052feb', '1-5a3803190688bf74', '1-fd46cb1368026e9f'])
})

test('a pack’s own sections are scanned, written and sent, and nothing beside them', () => {
  const document = { ...source, plant_context: 'Torre Calderín', stray: 'Torre Calderín' }
  const sent = caseToGrade({ document, details: {} }).document
  expect(sent).toEqual(source)
  expect(parseCase(writeCase(document), pack)).toEqual(source)
  expect(Object.keys(fieldsOf(document))).toEqual(pack.sections.map(({ key }) => key))
  expect(caseFaults(pack, source)).toEqual([])
  expect(caseFaults(pack, { ...source, cycle_data: 'Sin tabla' })[0].path).toEqual(['cycle_data'])
})

test('a draft from another pack loses no text', () => {
  const draft = caseOf({}, 'UF-FIBR-002', { plant_context: 'Agua de mar.' })
  expect(underPack(pack, draft)).toMatchObject({
    modules: '',
    other_sections: [{ heading: 'plant_context', text: 'Agua de mar.' }],
  })
})

test('its ranges are checked in any unit, and none of reverse osmosis’s', () => {
  const raised = (reading) => {
    const cycle_data = `${source.cycle_data.replace('0,6 bar', reading)}\n| Conversión | 99,5 % |`
    return checkNumbers(DOMAINS, pack, numbersOf(pack, { ...source, cycle_data })).open
  }
  expect(raised('60 kPa')).toEqual([])
  expect(raised('600 kPa')).toMatchObject([{ key: 'range 6 0 3', cells: [{ row: 1, column: 1 }] }])
})

test('a report and a model’s draft fill its sections', () => {
  const blocks = [
    { kind: 'heading', text: 'Ensayo de integridad' },
    { kind: 'paragraph', text: 'No pasa.' },
    { kind: 'heading', text: 'Cronología' },
    { kind: 'paragraph', text: 'Día 0: alarma.' },
    { kind: 'heading', text: 'Conclusiones' },
    { kind: 'paragraph', text: 'Fibras rotas.' },
  ]
  expect(startFromParts(pack, placedIn(pack, partsOf(blocks)), 'es')).toEqual({
    modules: '',
    cycle_data: '',
    backwash_log: '- Día 0: alarma.',
    integrity_test: 'No pasa.',
    privateNotes: 'Conclusiones\n\nFibras rotas.',
  })
  const blank = { document: caseOf(pack, 'UF-FIBR-002'), details: {} }
  const aid = caseDraft(pack, blank, { family: 'FIBR', failure: 'x', language: 'es', model: 'm' })
  const { document } = aid.resultOf(JSON.stringify(sampleOf(aid.task.request().schema)))
  expect(caseFaults(pack, document)).toEqual([])
})

test.each([
  ['pack.reservedKey', { sections: [...pack.sections, { ...pack.sections[0], key: 'prose' }] }],
  ['pack.twoTables', { sections: [...pack.sections, { ...pack.sections[1], key: 'more' }] }],
  ['pack.noBlank', { prompts: { subject: { ...pack.prompts.subject, user: ['Why?'] } } }],
  ['pack.unknownKey', { variables: { tmp: pack.variables.tmp } }],
])('%s is a fault of a pack', (code, change) => {
  const faults = packFaults({ ...ULTRAFILTRATION, ...change })
  expect(faults.map(({ message }) => message.code)).toEqual([code])
})
