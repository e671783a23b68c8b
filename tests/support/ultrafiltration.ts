import { WEIGHTED } from './packs'

// A pack for another part of the plant, with a case. Both are model-written.

const both = (es, en) => ({ es, en })

export const ULTRAFILTRATION = {
  ...WEIGHTED,
  id: 'uf-v1',
  name: both('Ultrafiltración', 'Ultrafiltration'),
  families: [{ key: 'FIBR', name: both('Fibras rotas', 'Broken fibres') }],
  generic_fails: [],
  domain: 'general',
  sections: [
    {
      key: 'modules',
      kind: 'text',
      name: both('Módulos y agua bruta', 'Modules and raw water'),
      hint: both('Tipo de fibra, edad y captación', 'Kind of fibre, age and intake'),
    },
    { key: 'cycle_data', kind: 'table', name: both('Datos del ciclo', 'Cycle data') },
    { key: 'backwash_log', kind: 'history', name: both('Registro de lavados', 'Backwash log') },
    { key: 'integrity_test', kind: 'line', name: both('Ensayo de integridad', 'Integrity test') },
  ],
  prompts: {
    subject: {
      language: 'en',
      system: ['You run hollow-fibre plants. Answer with:', '{answerFields}'],
      user: ['What is wrong with this rack?', '{case}'],
      shapes: { text: 'text', list: 'list', groups: 'list of {parts}' },
      asks: { diagnosis: 'the likeliest cause.' },
    },
    judge: {
      system: ['You assess a diagnosis of a hollow-fibre rack.', '{criteria}', '{correctness}'],
      user: ['{case}', '{gold}', '{rules}', '{ways}', '{response}'],
    },
  },
  variables: {
    tmp: { name: both('Presión transmembrana', 'Transmembrane pressure'), units: ['bar', 'kPa'] },
    turbidity: { name: both('Turbidez del filtrado', 'Filtrate turbidity'), units: ['NTU'] },
  },
  ranges: { tmp: [0, 3] },
  templates: {
    header: [both('Variable', 'Variable'), both('Hoy', 'Today')],
    common: {
      variables: ['tmp'],
      texts: { modules: both('Bastidor de ‹n› módulos.', 'A rack of ‹n› modules.') },
    },
    families: {
      FIBR: {
        variables: ['turbidity'],
        texts: { backwash_log: both('- Día -‹n›: ‹lavado›.', '- Day -‹n›: ‹backwash›.') },
      },
    },
  },
}

export const UF_CASE = `# UF-FIBR-001

## case_id
UF-FIBR-001

## Módulos y agua bruta
Bastidor de 40 módulos de fibra hueca con agua superficial.

## cycle_data

| Variable | Hoy |
| --- | --- |
| Presión transmembrana | 0,6 bar |
| Turbidez del filtrado | 0,9 NTU |

## backwash_log
- Día -2: el Sr. Paco Ruiz oye un golpe de ariete en el lavado.

## integrity_test
Cae 0,4 bar en cinco minutos.
`
