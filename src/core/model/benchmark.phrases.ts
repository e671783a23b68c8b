import { definePhrases } from '#core/lib/text/message'

export const benchmarkPhrases = definePhrases('benchmark', {
  nothingFound: {
    en: 'No benchmark files here. Pick the folder that holds “cases”, “golds”, “responses” or “scoring”.',
    es: 'Aquí no hay archivos del benchmark. Elija la carpeta que contiene «cases», «golds», «responses» o «scoring».',
  },
  strayFiles: {
    en: '{count, plural, one {One file was} other {# files were}} not read, being of another type or in another folder than the layout has: {names}. A case or a gold is a .md file in its version’s folder; a response or a scoring is a .json file in its model’s folder there.',
    es: '{count, plural, one {No se ha leído un archivo} other {No se han leído # archivos}} por no ser del tipo previsto o no estar en su carpeta: {names}. Un caso o una referencia es un archivo .md en la carpeta de su versión; una respuesta o una calificación, un .json en la carpeta de su modelo, dentro de aquella.',
  },
  twoFiles: {
    en: 'A different file has the same path: {other}. Neither was read; remove one.',
    es: 'Hay otro archivo distinto con la misma ruta: {other}. No se leyó ninguno; quite uno.',
  },
  twoVersions: {
    en: 'It holds the same item as {other}, with different content. Remove one.',
    es: 'Contiene el mismo elemento que {other}, con otro contenido. Quite uno.',
  },
  listedTwice: {
    en: 'It lists {name} twice, with different content. Remove one.',
    es: 'Incluye {name} dos veces, con distinto contenido. Quite una.',
  },
  readAs: {
    en: '“{typed}” was read as “{as}”, here and wherever else it stands. If they are not the same, give one another name.',
    es: '«{typed}» se ha leído como «{as}», aquí y dondequiera que aparezca. Si no son lo mismo, cambie el nombre de uno.',
  },
  otherPack: {
    en: 'These files use another rubric ({id}) than the cases of {version} that are already here. Import them into a new workspace.',
    es: 'Estos archivos usan una rúbrica ({id}) distinta de la de los casos de {version} que ya hay aquí. Impórtelos en un espacio de trabajo nuevo.',
  },
  notAsPublished: {
    en: '{version} was frozen, but some of what was published is missing or differs here, so it is not taken as frozen.',
    es: '{version} estaba congelada, pero parte de lo publicado falta o es distinto aquí, así que no se toma como congelada.',
  },
  wrongVersion: {
    en: 'It says {found}, but the file is in the folder {folder}. Move it, or correct the field.',
    es: 'Dice {found}, pero el archivo está en la carpeta {folder}. Muévalo o corrija el campo.',
  },
  repeatedSection: {
    en: 'The section {section} appears twice. Merge them.',
    es: 'La sección {section} aparece dos veces. Únalas.',
  },
  emptySection: {
    en: 'This section is missing or empty. Fill it in.',
    es: 'Esta sección falta o está vacía. Rellénela.',
  },
  caseId: {
    en: '“{found}” is not a case id. Write it like {example}, with one of: {families}.',
    es: '«{found}» no es un identificador de caso. Escríbalo como {example}, con una de estas familias: {families}.',
  },
  noTable: {
    en: 'Write the readings as a table, with a header and at least one row.',
    es: 'Escriba las lecturas en una tabla, con cabecera y al menos una fila.',
  },
  goldBlocks: {
    en: 'A gold needs exactly one fenced json block, and this has {count}.',
    es: 'Una referencia necesita exactamente un bloque json, y esta tiene {count}.',
  },
  floorTooHigh: {
    en: 'A floor of {floor} is too high for a ceiling of {ceiling}. Lower it.',
    es: 'Un suelo de {floor} es demasiado alto para un techo de {ceiling}. Bájelo.',
  },
  loweredSeverity: {
    en: 'Generic rule {rule} is critical, and cannot be lowered. Write “critical”.',
    es: 'La regla genérica {rule} es crítica y no puede rebajarse. Escriba «critical».',
  },
  fractionalConfidence: {
    en: '{found} could be a share or a percentage. Write a whole number from 0 to 100.',
    es: '{found} podría ser una proporción o un porcentaje. Escriba un número entero de 0 a 100.',
  },
  noCase: {
    en: 'There is no valid case {id} in {version}. Add or mend that case, or correct the id.',
    es: 'No hay un caso válido {id} en {version}. Añada o corrija ese caso, o corrija el identificador.',
  },
  noResponse: {
    en: 'There is no valid response of {subject_id} to {case_id} in {run_id}. Add or mend it, or correct the reference.',
    es: 'No hay una respuesta válida de {subject_id} a {case_id} en {run_id}. Añádala, corríjala o corrija este campo.',
  },
  otherSubjectVersion: {
    en: 'It says {found}, but the response says {expected}. Correct one of them.',
    es: 'Dice {found}, pero la respuesta dice {expected}. Corrija uno de los dos.',
  },
  severalRuns: {
    en: 'Judge {judge} has {count} runs in {version}. All are kept, and the scorings that count are those of: {counting}.',
    es: 'El juez {judge} tiene {count} ejecuciones en {version}. Se conservan todas, y cuentan las calificaciones de: {counting}.',
  },
  judgeAndHuman: {
    en: '{rater} scores this response both as a judge and as a person. Give the judge its own id.',
    es: '{rater} califica esta respuesta como juez y como persona. Dé al juez un identificador propio.',
  },
  noColumns: {
    en: 'No row names the columns {columns}. Restore the header.',
    es: 'Ninguna fila nombra las columnas {columns}. Recupere la cabecera.',
  },
  badBounds: {
    en: 'rubric_floor and rubric_ceiling must be numbers from 0 to {max}, the floor not over the ceiling.',
    es: 'rubric_floor y rubric_ceiling deben ser números de 0 a {max}, con el suelo no mayor que el techo.',
  },
  twoBounds: {
    en: '{id} has another floor or ceiling in an earlier row. Make them the same, or add its gold.',
    es: '{id} tiene otro suelo u otro techo en una fila anterior. Iguálelos o añada su referencia.',
  },
  staysHeldOut: {
    en: 'This file has the case as public, but here it is held out, and stays so. Only the case’s own page makes it public.',
    es: 'Este archivo da el caso por público, pero aquí está reservado y así sigue. Solo se hace público desde la página del caso.',
  },
  staleResults: {
    en: 'These results differ from what the scorings give. Osmark computes its own from the scorings.',
    es: 'Estos resultados no coinciden con las calificaciones. Osmark calcula los suyos a partir de ellas.',
  },
  noGold: {
    en: '{count, plural, one {One case has} other {# cases have}} no gold ({names}). Results work without it; grading needs it.',
    es: '{count, plural, one {Un caso no tiene} other {# casos no tienen}} referencia ({names}). Los resultados funcionan sin ella; para calificar hace falta.',
  },
  noBounds: {
    en: 'With no gold and no row in results/per_run.csv, the floor and ceiling are unknown for: {names}. The whole scale is assumed, so verdicts may be wrong.',
    es: 'Sin referencia ni fila en results/per_run.csv, se desconocen el suelo y el techo de: {names}. Se supone la escala completa, así que los veredictos pueden ser erróneos.',
  },
  unpassable: {
    en: 'No answer can pass {names}: the ceiling is under the pass mark.',
    es: 'Ninguna respuesta puede aprobar {names}: el techo está por debajo del aprobado.',
  },
  teachingExample: {
    en: '{names}: marked as a teaching example. It counts like any other case.',
    es: '{names}: marcado como ejemplo didáctico. Cuenta como cualquier otro caso.',
  },
  unknownRule: {
    en: 'Scorings of {names} cite an auto-fail that the gold does not have. It counts as cited.',
    es: 'Hay calificaciones de {names} que citan un fallo automático que la referencia no tiene. Cuenta tal como se citó.',
  },
  unregisteredSubject: {
    en: 'Not in subjects/registry.yaml, so the provider is unknown: {names}.',
    es: 'No consta en subjects/registry.yaml, así que se desconoce el proveedor: {names}.',
  },
  unregisteredJudge: {
    en: 'Not in judges/registry.yaml, so the provider is unknown: {names}.',
    es: 'No consta en judges/registry.yaml, así que se desconoce el proveedor: {names}.',
  },
  failedCalls: {
    en: '{count, plural, one {One call} other {# calls}} to {subject} gave no answer. Failed calls are never scored.',
    es: '{count, plural, one {Una llamada a {subject} no dio} other {# llamadas a {subject} no dieron}} respuesta. Las llamadas fallidas no se califican.',
  },
  onlyFailedCalls: {
    en: '{subject} has only failed calls ({count}), so it has no results.',
    es: '{subject} solo tiene llamadas fallidas ({count}), así que no tiene resultados.',
  },
})
