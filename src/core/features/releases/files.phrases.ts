import { definePhrases } from '#core/lib/text/message'

export const publishedPhrases = definePhrases('published', {
  withheld: { en: 'Withheld.', es: 'No se publica.' },
  quote: { en: 'From the response: “{quote}”', es: 'De la respuesta: «{quote}»' },
})

export const pagePhrases = definePhrases('releasePage', {
  ownRule: { en: 'Private rule {id}', es: 'Regla privada {id}' },
})

export const cardPhrases = definePhrases('dataCard', {
  snapshotTitle: { en: '{name}: results of {date}', es: '{name}: resultados del {date}' },
  testKey: {
    en: 'This release is signed with a test key, so it proves nothing.',
    es: 'Esta publicación está firmada con una clave de prueba, así que no demuestra nada.',
  },
  simulated: { en: 'Its ratings are simulated.', es: 'Sus calificaciones son simuladas.' },
  teaching: {
    en: 'Teaching examples, which count like any other case: {ids}.',
    es: 'Ejemplos didácticos, que cuentan como cualquier otro caso: {ids}.',
  },
  waived: { en: 'Waived: {open} Reason: {reason}', es: 'Eximido: {open} Motivo: {reason}' },
  byHumans: {
    en: 'Scored by the committee’s reviewers.',
    es: 'Calificado por los revisores del comité.',
  },
  byPanel: {
    en: 'Scored by the committee’s reviewers and, in the rows that say so, by a panel of LLM judges ({judges}) that {validated, select, true {is} other {is not}} validated.',
    es: 'Calificado por los revisores del comité y, en las filas que lo indican, por un panel de jueces LLM ({judges}) que {validated, select, true {está} other {no está}} validado.',
  },
  contents: {
    en: 'Cases: {cases, number}. Models: {subjects, number}. Responses: {responses, number}. Reviewers’ scorings: {scorings, number}. Judges’ scorings: {judgings, number}.',
    es: 'Casos: {cases, number}. Modelos: {subjects, number}. Respuestas: {responses, number}. Calificaciones de revisores: {scorings, number}. Calificaciones de jueces: {judgings, number}.',
  },
  follows: {
    en: 'It follows {release}, whose payload has the SHA-256 `{payload_sha256}`. Results are never pooled across versions.',
    es: 'Sucede a {release}, cuyo contenido firmado tiene el SHA-256 `{payload_sha256}`. Los resultados de versiones distintas nunca se mezclan.',
  },
  citesEdition: {
    en: 'These are results on the frozen edition {release}, whose payload has the SHA-256 `{payload_sha256}`.',
    es: 'Son resultados sobre la edición congelada {release}, cuyo contenido firmado tiene el SHA-256 `{payload_sha256}`.',
  },
  filesTitle: { en: 'Files', es: 'Archivos' },
  files: {
    en: `| Path | Holds |
|---|---|
| \`index.html\`, \`leaderboard.csv\`, \`leaderboard.json\` | The leaderboard |
| \`cases/{version}/\` | The cases |
| \`harness/\` | The same, ready to run with Inspect AI or promptfoo, and how to send the results back |
| \`responses/\`, \`subjects/\` | The answers, and the models that gave them |
| \`scoring/\`, \`reviews/\` | The reviewer’s scoring that counts, and the others |
| \`judging/\`, \`judges/\`, \`agreement/\` | LLM judges’ scorings, and how they compare with the reviewers’ |
| \`results/\` | The reviewers’ results. \`osmark score\` on this folder gives them again |
| \`osmark/pack.json\`, \`system/\` | The rubric, the schemas and the prompts |
| \`osmark/details/\` | Where needed: which prompt a response answered, what a ruling weighed, and which scorings used an earlier gold |`,
    es: `| Ruta | Contiene |
|---|---|
| \`index.html\`, \`leaderboard.csv\`, \`leaderboard.json\` | La clasificación |
| \`cases/{version}/\` | Los casos |
| \`harness/\` | Los mismos, listos para ejecutar con Inspect AI o promptfoo, y cómo devolver los resultados |
| \`responses/\`, \`subjects/\` | Las respuestas y los modelos que las dieron |
| \`scoring/\`, \`reviews/\` | La calificación de revisor que cuenta, y las demás |
| \`judging/\`, \`judges/\`, \`agreement/\` | Las calificaciones de jueces LLM y su comparación con las de los revisores |
| \`results/\` | Los resultados según los revisores. \`osmark score\` sobre esta carpeta los reproduce |
| \`osmark/pack.json\`, \`system/\` | La rúbrica, los esquemas y las instrucciones |
| \`osmark/details/\` | Donde hace falta: a qué enunciado contestó una respuesta, qué sopesó un arbitraje y qué calificaciones usaron una referencia anterior |`,
  },
  prompt: {
    en: 'Every ranked response answered the prompt in `{path}`.',
    es: 'Todas las respuestas clasificadas contestan al enunciado de `{path}`.',
  },
  noPrompt: {
    en: 'The prompt that these responses answered is not on record. `harness/` and `system/prompts/` hold Osmark’s own, whose results cannot be compared with these.',
    es: 'No consta el enunciado al que contestan estas respuestas. `harness/` y `system/prompts/` llevan el propio de Osmark, cuyos resultados no pueden compararse con estos.',
  },
  rubricTitle: { en: 'Rubric', es: 'Rúbrica' },
  rubric: {
    en: 'A response earns up to {max, number} points on the criteria below. Pass starts at {pass, number} and Conditional at {conditional, number}, within each case’s floor and ceiling. A critical fail disqualifies the model. In Q the pass rate weighs {alpha, number}, and the mean score the rest.',
    es: 'Una respuesta obtiene hasta {max, number} puntos en los criterios siguientes. Aprobado empieza en {pass, number} y Condicional en {conditional, number}, dentro del suelo y el techo de cada caso. Un fallo crítico descalifica al modelo. En Q la tasa de aprobados pesa {alpha, number}, y la puntuación media el resto.',
  },
  judgesTitle: { en: 'Judges', es: 'Jueces' },
  noReport: {
    en: 'No LLM judge has scored this edition, so there is no agreement report.',
    es: 'Ningún juez LLM ha calificado esta edición, así que no hay informe de concordancia.',
  },
  exploratory: {
    en: '`agreement/report.html` is exploratory, and says why.',
    es: '`agreement/report.html` es exploratorio, y dice por qué.',
  },
  planned: {
    en: '`agreement/report.html` follows the validation plan whose SHA-256 is `{hash}`.',
    es: '`agreement/report.html` sigue el plan de validación cuyo SHA-256 es `{hash}`.',
  },
  withheldTitle: { en: 'What is withheld', es: 'Lo que no se publica' },
  withheld: {
    en: 'The golds are private. `release.json` has a salted hash of each, with which the committee can prove that one did not change. A case’s own rules are cited by number, and reporting dates are placeholders. Justifications are withheld unless the committee approved them. Scorings so approved: {approved, number}. Responses from which a private name was cut: {redacted, number}. Each cut is marked […].',
    es: 'Las referencias son privadas. `release.json` tiene una huella con sal de cada una, con la que el comité puede demostrar que no cambió. Las reglas propias de un caso se citan por número, y las fechas de informe son ficticias. Las justificaciones no se publican salvo que el comité las apruebe. Calificaciones así aprobadas: {approved, number}. Respuestas de las que se recortó un nombre privado: {redacted, number}. Cada recorte se marca con […].',
  },
  trimmed: {
    en: 'Only the standard sections of a case are published. These also have an opening note or other sections: {ids}.',
    es: 'Solo se publican las secciones estándar de un caso. Estos tienen además una nota inicial u otras secciones: {ids}.',
  },
  verifyTitle: { en: 'Verifying', es: 'Verificación' },
  verify: {
    en: 'Run `osmark verify FOLDER --keys keys.json`, with a `keys.json` that you got from the committee itself. Without Osmark, `sha256sum -c SHA256SUMS` checks the files, and each signature in `release.json` is a detached JWS (Ed25519) over the RFC 8785 form of its `payload`.',
    es: 'Ejecute `osmark verify CARPETA --keys keys.json`, con un `keys.json` que le haya dado el propio comité. Sin Osmark, `sha256sum -c SHA256SUMS` comprueba los archivos, y cada firma de `release.json` es un JWS separado (Ed25519) sobre la forma RFC 8785 de su `payload`.',
  },
  licenceTitle: { en: 'Licence', es: 'Licencia' },
  canaryTitle: { en: 'Contamination canary', es: 'Canario de contaminación' },
  canary: {
    en: 'Filter any text that holds this line out of training data. A model that can complete it has seen the benchmark.',
    es: 'Excluya de los datos de entrenamiento todo texto que contenga esta línea. Un modelo capaz de completarla ha visto el benchmark.',
  },
})

export const harnessPhrases = definePhrases('harness', {
  readme: {
    en: `# Running {version} on your model

Copy this folder first: a release that gains or changes a file no longer verifies. Leave the messages as they are, since responses to another prompt are not ranked. Use temperature 0, or none if your model reasons, and raise the limit of 16,000 tokens if it cuts a reply.

## Inspect AI

    inspect eval inspect_task.py --model openai/MODEL --temperature 0 --log-dir logs

\`--epochs 3\` makes three runs of each case. Send back the \`.eval\` file in \`logs\`.

## promptfoo

Name your model under \`providers\` in \`promptfooconfig.yaml\`. Then:

    promptfoo eval --config promptfooconfig.yaml --output results.json

\`--repeat 3\` makes three runs of each case. Send back \`results.json\`.

## Another tool, or a batch

Each line of \`cases.jsonl\` has a case's \`id\`, and under \`input\` the two messages to send. Send back lm-evaluation-harness's \`samples_*.jsonl\`, or a provider's batch output with that \`id\` as each request's \`custom_id\` or \`key\`.

## Sending it back

Send the file, unedited, to the committee that published this release, with the model's maker, its exact version, its reasoning effort and the date. The golds are private, so only the committee can score it. To check the file first:

    osmark responses RELEASE --from FILE --out checked --dry-run`,
    es: `# Cómo ejecutar {version} con su modelo

Copie antes esta carpeta: una publicación con un archivo nuevo o cambiado deja de verificarse. No toque los mensajes, porque las respuestas a otro enunciado no entran en la clasificación. Use temperatura 0, o ninguna si su modelo razona, y suba el límite de 16.000 tokens si corta alguna contestación.

## Inspect AI

    inspect eval inspect_task.py --model openai/MODELO --temperature 0 --log-dir logs

\`--epochs 3\` hace tres ejecuciones de cada caso. Devuelva el archivo \`.eval\` de \`logs\`.

## promptfoo

Indique su modelo en \`providers\`, dentro de \`promptfooconfig.yaml\`. Después:

    promptfoo eval --config promptfooconfig.yaml --output results.json

\`--repeat 3\` hace tres ejecuciones de cada caso. Devuelva \`results.json\`.

## Otra herramienta, o un proceso por lotes

Cada línea de \`cases.jsonl\` tiene el \`id\` de un caso y, en \`input\`, los dos mensajes que se envían. Devuelva el \`samples_*.jsonl\` de lm-evaluation-harness, o la salida por lotes de un proveedor con ese \`id\` como \`custom_id\` o \`key\` de cada petición.

## Cómo devolverlo

Envíe el archivo, sin editar, al comité autor de esta publicación, con el fabricante del modelo, su versión exacta, su esfuerzo de razonamiento y la fecha. Las referencias son privadas, así que solo el comité puede calificarlo. Para comprobar antes el archivo:

    osmark responses CARPETA --from ARCHIVO --out comprobado --dry-run`,
  },
})
