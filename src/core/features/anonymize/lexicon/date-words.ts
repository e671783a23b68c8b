import { anyOf } from '../words'

const numbered = (list: string) =>
  new Map(
    list.split(',').flatMap((names, index) =>
      names
        .trim()
        .split(/\s+/)
        .map((name) => [name, index + 1] as const),
    ),
  )

export const MONTH_NAMES = numbered(`
  enero january, febrero february, marzo march, abril april, mayo may, junio june, julio july,
  agosto august, septiembre setiembre september, octubre october, noviembre november,
  diciembre december`)

/** Catalan, Portuguese, Galician and French. Some are Spanish words, so they need a day or a year. */
export const FOREIGN_MONTHS = numbered(`
  gener janeiro xaneiro janvier, febrer fevereiro febreiro fevrier, marc marco mars, avril,
  maig maio mai, juny junho xuno juin, juliol julho xullo juillet, agost aout,
  setembre setembro septembre, outubro octobre, novembre novembro, desembre dezembro decembro decembre`)

export const MONTH_ABBREVIATIONS = numbered(`
  ene jan, feb, mar mzo, abr apr, may, jun, jul, ago aug, sep sept, oct, nov, dic dec`)

export const ROMAN_MONTHS = numbered('i, ii, iii, iv, v, vi, vii, viii, ix, x, xi, xii')

/** Without their spaces and hyphens. */
export const NUMBER_WORDS = numbered(`
  uno primero first, dos second, tres third, cuatro fourth, cinco fifth, seis sixth, siete seventh,
  ocho eighth, nueve ninth, diez tenth, once eleventh, doce twelfth, trece thirteenth,
  catorce fourteenth, quince fifteenth, dieciseis sixteenth, diecisiete seventeenth,
  dieciocho eighteenth, diecinueve nineteenth, veinte twentieth, veintiuno twentyfirst,
  veintidos twentysecond, veintitres twentythird, veinticuatro twentyfourth,
  veinticinco twentyfifth, veintiseis twentysixth, veintisiete twentyseventh,
  veintiocho twentyeighth, veintinueve twentyninth, treinta thirtieth, treintayuno thirtyfirst`)

export const NUMBER_WORD = anyOf(
  [...NUMBER_WORDS.keys()]
    .reverse()
    .map((word) => word.replace(/^(twenty|thirty)/, '$1[-\\x20]').replace('ayu', 'a\\x20y\\x20u'))
    .join(' '),
)

export const WEEKDAY = anyOf(`
  lunes martes miercoles jueves viernes sabado domingo monday tuesday wednesday thursday friday
  saturday sunday mon tues? wed thu(?:rs?)? fri sat sun lun mie jue vie sab dom
  dilluns dimarts dimecres dijous divendres dissabte diumenge (?:segunda|terca|quarta|quinta|sexta)-feira
  lundi mardi mercredi jeudi vendredi samedi dimanche`)

export const HOLIDAY = anyOf(String.raw`
  semana\x20santa (?:jueves|viernes)\x20santo navidad(?:es)? nochebuena nochevieja ano\x20nuevo
  dia\x20de\x20reyes carnaval(?:es)? fiestas\x20patrias ramadan eid christmas(?:\x20(?:eve|day))?
  easter(?:\x20(?:sunday|monday))? thanksgiving good\x20friday new\x20year(?:'?s)?(?:\x20(?:eve|day))?
  (?:boxing|labou?r|memorial|independence|anzac)\x20day`)

export const PART_OF_YEAR = anyOf(String.raw`
  primavera verano otono invierno spring summer autumn fall winter campana temporada
  (?:principios|inicios|comienzos|mediados|finales|fines) early mid late (?:end|start)(?=\x20of)
  (?:primer|segundo|tercer|cuarto|ultimo)\x20(?:tri|se|cuatri)mestre
  (?:first|second|third|fourth|last)\x20(?:quarter|half) [qh][1-4] [1-4][tq] t[1-4](?=\x20de) fy
  (?:semana|week|wk|cw)\x20?\d\d?`)
