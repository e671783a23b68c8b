import { definePhrases, type Localized } from '#core/lib/text/message'

// The commands are written in English, and their Spanish is found by that text. The first that
// matches is taken. {why} is a sentence of this list too.

const byEnglish = (spanish: Record<string, string>): Record<string, Localized> =>
  Object.fromEntries(Object.entries(spanish).map(([en, es]) => [en, { en, es }]))

export const commandHelp = definePhrases(
  'commandHelp',
  byEnglish({
    // Commander's own
    'Usage:': 'Uso:',
    'Arguments:': 'Argumentos:',
    'Options:': 'Opciones:',
    'Commands:': 'Órdenes:',
    'output the version number': 'muestra el número de versión',
    'display help for command': 'muestra la ayuda de la orden',
    'error: missing required argument {name}': 'error: falta el argumento {name}',
    'error: option {flag} argument missing': 'error: a la opción {flag} le falta su valor',
    'error: required option {flag} not specified': 'error: falta la opción obligatoria {flag}',
    'error: option {flag} argument {value} is invalid. {why}':
      'error: {value} no vale para la opción {flag}. {why}',
    'error: command-argument value {value} is invalid for argument {name}. {why}':
      'error: {value} no vale para el argumento {name}. {why}',
    'error: option {flag} cannot be used with option {other}':
      'error: la opción {flag} no se puede usar con {other}',
    'error: unknown option {flag}': 'error: no existe la opción {flag}',
    'error: unknown command {name}': 'error: no existe la orden {name}',
    'error: too many arguments for {name}. Expected {most} argument but got {given}.':
      'error: sobran argumentos: {name} admite {most} y ha recibido {given}.',
    'error: too many arguments for {name}. Expected {most} arguments but got {given}.':
      'error: sobran argumentos: {name} admite {most} y ha recibido {given}.',
    '(Did you mean one of {names}?)': '(¿Quería decir una de estas: {names}?)',
    '(Did you mean {name}?)': '(¿Quería decir {name}?)',
    'Allowed choices are {values}.': 'Los valores posibles son {values}.',

    // Shared
    'Desktop workbench for a benchmark of AI fault diagnosis in reverse-osmosis plants':
      'Banco de trabajo para evaluar cómo diagnostica la IA las averías de plantas de ósmosis inversa',
    'Run with --help for the usage.': 'Añada --help para ver cómo se usa.',
    'benchmark folders or zips, laid over each other':
      'carpetas o zips del benchmark, superpuestos',
    'Give a whole number from {least} to {most}.': 'Indique un número entero de {least} a {most}.',

    'excel-es: semicolons and decimal commas, for Excel in Spanish':
      'excel-es: punto y coma y coma decimal, para Excel en español',

    // audit, report, note and site
    'draw the cases that people must score of each model that only the panel has scored':
      'sortea los casos que deben calificar las personas de cada modelo que solo ha calificado el panel',
    'how many cases to draw for each model': 'cuántos casos sortear por modelo',
    'the same seed gives the same draw': 'la misma semilla da el mismo sorteo',
    'only this model': 'solo este modelo',
    'where to record the draw, to lay over the benchmark':
      'dónde guardar el sorteo, para superponerlo al benchmark',
    'write one model’s private report, for its provider':
      'escribe el informe privado de un modelo, para su proveedor',
    'the model': 'el modelo',
    'where to write it': 'dónde escribirlo',
    'sign a dated note on a published row': 'firma una nota fechada sobre una fila publicada',
    'where the release has several of it': 'si la publicación tiene varias',
    'what has happened to the row': 'qué le ha ocurrido a la fila',
    'published as typed': 'se publica tal cual',
    'build the public website from signed releases':
      'genera la web pública a partir de publicaciones firmadas',
    'the keys to trust (default: keys.json in that folder)':
      'las claves de confianza (por defecto, el keys.json de esa carpeta)',
    'the committee’s name': 'el nombre del comité',
    'a PNG, JPEG or SVG file': 'un archivo PNG, JPEG o SVG',
    'of its first page': 'de su primera página',

    // open
    'serve the app on loopback and open its window':
      'sirve la aplicación solo a este equipo y abre su ventana',
    'a workspace folder, which may be new, or a packet to open':
      'la carpeta de un espacio de trabajo, que puede ser nueva, o un paquete que abrir',
    'only print the address': 'solo muestra la dirección',
    'the port (default: the last one used)': 'el puerto (por defecto: el último usado)',

    // check, score
    'validate every file and the links between them':
      'valida cada archivo y los vínculos entre ellos',
    'write the leaderboard, and the results per run, per subject and per family':
      'escribe la clasificación y los resultados por ejecución, por modelo y por familia',
    'where to write the tables': 'dónde escribir las tablas',
    'the version to score (default: the latest scored)':
      'la versión que se calcula (por defecto: la última con calificaciones)',

    // log
    'read a plant’s log, and write its readings and what does not agree in them':
      'lee el registro de una planta y escribe sus lecturas y lo que no cuadra en ellas',
    'a CSV, xlsx or Word file': 'un archivo CSV, xlsx o de Word',
    'where to write readings.csv and findings.csv': 'dónde escribir readings.csv y findings.csv',
    'how to read a date such as 03/04/2026': 'cómo leer una fecha como 03/04/2026',
    'the decimal mark, for a number such as 1.200': 'el signo decimal, para un número como 1.200',

    // agreement
    'write the report that compares judges with humans':
      'escribe el informe que compara a los jueces con las personas',
    'benchmark folders or zips, laid over each other; or one CSV or xlsx rating table':
      'carpetas o zips del benchmark, superpuestos; o una tabla de puntuaciones en CSV o xlsx',
    'where to write the report and its tables': 'dónde escribir el informe y sus tablas',
    'a table’s scale; repeat as Q8=1-3 for one criterion':
      'la escala de una tabla; repítala como Q8=1-3 para un criterio',
    'a table’s ε for the alternative-annotator test':
      'el ε de una tabla para la prueba del anotador alternativo',
    'what a table’s column holds: a field, or human or judge for one rater’s scores; repeat it':
      'qué contiene una columna de la tabla: un campo, o human o judge si son las puntuaciones de un evaluador; repítala',
    'a rater that is a judge, in a table that does not say; repeat it':
      'un evaluador que es juez, si la tabla no lo indica; repítala',
    'error: --column, --judge and --sheet are for a .csv or .xlsx rating table':
      'error: --column, --judge y --sheet son para una tabla de puntuaciones .csv o .xlsx',
    'of the bootstrap': 'del remuestreo bootstrap',
    'of the report': 'del informe',
    'more formats to write': 'otros formatos que escribir',
    'for readers outside the committee: no reviewer’s id, no held-out case':
      'para lectores ajenos al comité: sin identificadores de revisores ni casos reservados',
    'the version to compare (default: the latest scored)':
      'la versión que se compara (por defecto: la última con calificaciones)',
    'error: give a rating table alone, with its scale, as in --scale 1-5':
      'error: indique una sola tabla de puntuaciones, con su escala, como en --scale 1-5',
    'error: --scale and --epsilon are for a .csv or .xlsx rating table':
      'error: --scale y --epsilon son para una tabla de puntuaciones .csv o .xlsx',
    'Give the lowest and the highest score, as in 1-5, at most 100 apart.':
      'Indique la puntuación mínima y la máxima, como en 1-5, a 100 de distancia como mucho.',
    'Give a number from 0 to 1.': 'Indique un número de 0 a 1, con punto decimal.',

    // responses
    'turn a JSONL file or a spreadsheet of responses into responses/':
      'convierte un archivo JSONL o una hoja de cálculo de respuestas en responses/',
    'a JSONL, CSV or xlsx file with one response in each row, or an evaluation tool’s log':
      'un archivo JSONL, CSV o xlsx con una respuesta en cada fila, o el registro de una herramienta de evaluación',
    'where to write the new responses': 'dónde escribir las respuestas nuevas',
    'the sheet to read (default: the likeliest)':
      'la hoja que se lee (por defecto: la más probable)',
    'what a column holds; repeat it, or leave the field out to skip the column':
      'qué contiene una columna; repítala, u omita el campo para saltar la columna',
    'the model of every row': 'el modelo de todas las filas',
    'the model’s version in every row': 'la versión del modelo en todas las filas',
    'the maker of a model that is not in the registry':
      'el fabricante de un modelo que no está en el registro',
    'when every row was answered': 'cuándo se respondieron todas las filas',
    'the run of every row: its id, or its number in that day':
      'la ejecución de todas las filas: su identificador, o su número en ese día',
    'the version that every row answers': 'la versión a la que responden todas las filas',
    'the confidence runs from 0 to 1': 'la confianza va de 0 a 1',
    'write the valid rows even if others have errors':
      'escribe las filas válidas aunque otras tengan errores',
    'print the mapping and the problems, and write nothing':
      'muestra la correspondencia de columnas y los problemas, sin escribir nada',
    'Give a folder, not a zip.': 'Indique una carpeta, no un zip.',
    'Give a column’s title and its field, as in Caso=case_id.':
      'Indique el título de una columna y su campo, como en Caso=case_id.',

    // scan, bundle
    'find identifying text in text or case files; exit 1 if there is any':
      'busca datos identificativos en archivos de texto o de casos; termina con 1 si los hay',
    'text files, however they were saved':
      'archivos de texto, se hayan guardado como se hayan guardado',
    'print an array of {fields}': 'muestra una lista JSON de {fields}',
    'add the words that a person should look at; they leave the status 0':
      'añade las palabras que una persona debería revisar; por sí solas, termina con 0',
    'also find the names in this exported benchmark’s glossary':
      'busca también los nombres del glosario de este benchmark exportado',
    'write the public cases, anonymized and without golds':
      'escribe los casos públicos, anonimizados y sin referencias',
    'where to write the bundle': 'dónde escribir el lote',
    'apply the proposed replacements': 'aplica las sustituciones propuestas',
    'accept the open findings, and record why':
      'acepta los hallazgos abiertos y registra el motivo',
    'use case ids that do not tell the family, and print which is which':
      'usa identificadores de caso que no revelan la familia, y muestra su correspondencia',
    'Give the reason.': 'Indique el motivo.',

    // judge, collect
    'have a judge score the responses, and write judging/':
      'hace que un juez califique las respuestas, y escribe judging/',
    'a judge of judges/registry.yaml': 'un juez de judges/registry.yaml',
    'instead, stress-test the judge on twins of n responses':
      'en su lugar, pone a prueba al juez con gemelas de n respuestas',
    'ask a model about each case with the edition’s prompt, and write responses/':
      'plantea cada caso a un modelo con el enunciado de la edición, y escribe responses/',
    'answers to each case; the runs share the cap':
      'respuestas a cada caso; las ejecuciones comparten el tope',
    'a subject of subjects/endpoints.yaml': 'un modelo de subjects/endpoints.yaml',
    'sweep these reasoning efforts, each as a subject':
      'recorre estos niveles de razonamiento, cada uno como un modelo aparte',
    'send case ids that do not tell the family':
      'envía identificadores de caso que no revelan la familia',
    'where to write; the same folder again resumes the run':
      'dónde escribir; con la misma carpeta se reanuda la ejecución',
    'agree to send golds and held-out cases to this host':
      'autoriza a enviar referencias y casos reservados a este servidor',
    'send cases that have open identifiers, and record why':
      'envía casos con datos identificativos sin resolver, y registra el motivo',
    'also ask for what the model has already answered, and pay for it again':
      'pide también lo que el modelo ya ha contestado, y lo paga de nuevo',
    'print the estimate and every request, and send nothing':
      'muestra la estimación y cada petición, sin enviar nada',
    'only these cases, separated by commas': 'solo estos casos, separados por comas',
    'the version to work on (default: the latest scored)':
      'la versión con la que se trabaja (por defecto: la última con calificaciones)',
    'calls at once': 'llamadas simultáneas',
    'attempts per call': 'intentos por llamada',
    'how long to wait for a reply': 'cuánto esperar una respuesta',
    'the most that the run may cost, at the entry’s prices':
      'el coste máximo de la ejecución, a los precios registrados',
    'Give some of: {values}.': 'Indique uno o varios de: {values}.',
    'Give an amount such as 12.50.': 'Indique un importe como 12.50, con punto decimal.',

    // keygen, freeze, verify, cosign, compare, snapshot, prove
    'make a signing key; its passphrase comes from a prompt or OSMARK_PASSPHRASE':
      'crea una clave de firma; su frase de paso se pregunta o se toma de OSMARK_PASSPHRASE',
    'where to write it; the public key goes to standard output':
      'dónde escribirla; la clave pública va a la salida estándar',
    'a test key: it needs no passphrase, and what it signs proves nothing':
      'una clave de prueba: no lleva frase de paso, y lo que firma no demuestra nada',
    'the signing key; its passphrase comes from a prompt or OSMARK_PASSPHRASE':
      'la clave de firma; su frase de paso se pregunta o se toma de OSMARK_PASSPHRASE',
    'write the signed public release of an edition':
      'escribe la publicación firmada de una edición',
    'such as v1.0, or v1.0.1 for errata': 'como v1.0, o v1.0.1 para una fe de erratas',
    'the folder of releases': 'la carpeta de publicaciones',
    'record the open checklist items, and go on':
      'registra las comprobaciones pendientes y continúa',
    'default: the last release’s, or CC BY-NC-SA 4.0':
      'por defecto: la de la última publicación, o CC BY-NC-SA 4.0',
    'of its pages': 'de sus páginas',
    'take the cases of this version': 'toma los casos de esta versión',
    'also write the private archive, encrypted to the key':
      'escribe también el archivo privado, cifrado para la clave',
    'and to these age recipients': 'y para estos destinatarios de age',
    'check a release’s files and signatures, offline':
      'comprueba los archivos y las firmas de una publicación, sin conexión',
    'a release’s folder, such as releases/v1.0, or its zip':
      'la carpeta de una publicación, como releases/v1.0, o su zip',
    'the public keys that you trust; one of them must have signed':
      'las claves públicas de su confianza; una de ellas debe haber firmado',
    'also check the proof of one gold': 'comprueba también la prueba de una referencia',
    'add a signature to a release': 'añade una firma a una publicación',
    'a release’s folder': 'la carpeta de una publicación',
    'say what changed between two releases, and print each change in Q as CSV':
      'dice qué cambió entre dos publicaciones, y muestra cada cambio de Q en CSV',
    'the later one': 'la posterior',
    'write dated, signed results on a frozen edition':
      'escribe resultados fechados y firmados sobre una edición congelada',
    'whose scores': 'de quién son las calificaciones',
    'default: today': 'por defecto: hoy',
    'write the proof that one gold has not changed since a release; it shows that gold':
      'escribe la prueba de que una referencia no ha cambiado desde una publicación; la prueba la revela',
    'the case whose gold is shown': 'el caso cuya referencia se revela',
    'the key that froze the release': 'la clave con la que se congeló la publicación',
    'where to write the proof': 'dónde escribir la prueba',
    'error: --archive-to needs --archive': 'error: --archive-to requiere --archive',
    'Write it as v1.0 or v1.0.1.': 'Escríbala como v1.0 o v1.0.1.',
    'Write it as 2026-09-30.': 'Escríbala como 2026-09-30.',
    'It cannot be empty.': 'No puede estar en blanco.',
  }),
)

/** Beside an option's description. */
export const helpNotes = definePhrases('helpNotes', {
  choices: { en: 'choices: {values}', es: 'valores: {values}' },
  default: { en: 'default: {value}', es: 'por defecto: {value}' },
})

/** The words that stand for a value, as in `--out <dir>`. */
export const placeholders = definePhrases(
  'placeholders',
  byEnglish({
    after: 'posterior',
    amount: 'importe',
    rater: 'evaluador',
    before: 'anterior',
    command: 'orden',
    date: 'fecha',
    dialect: 'variante',
    dir: 'carpeta',
    field: 'campo',
    file: 'archivo',
    folder: 'carpeta',
    format: 'formato',
    host: 'servidor',
    mark: 'signo',
    order: 'orden',
    id: 'id',
    ids: 'ids',
    input: 'entrada',
    language: 'idioma',
    levels: 'niveles',
    'low-high': 'mín-máx',
    n: 'n',
    name: 'nombre',
    number: 'número',
    options: 'opciones',
    raters: 'evaluadores',
    reason: 'motivo',
    recipient: 'destinatario',
    release: 'publicación',
    run: 'ejecución',
    seconds: 'segundos',
    text: 'texto',
    title: 'título',
    version: 'versión',
    workspace: 'espacio',
  }),
)
