import { wordSet } from '../words'

const SPANISH = wordSet(`
  africano americano norteamericano sudamericano suramericano centroamericano latinoamericano
  asiático europeo ibérico escandinavo nórdico balcánico magrebí sahariano saharaui subsahariano
  árabe arábigo pérsico mediterráneo atlántico cantábrico caribeño antillano adriático báltico
  andino amazónico patagónico pirenaico alpino macaronésico
  español portugués luso francés italiano alemán holandés neerlandés belga suizo austriaco
  británico inglés escocés galés irlandés danés sueco noruego finlandés islandés polaco checo
  húngaro rumano búlgaro croata serbio albanés griego turco chipriota maltés ruso ucraniano
  marroquí argelino tunecino libio egipcio mauritano senegalés caboverdiano ghanés nigeriano
  keniano etíope somalí sudanés angoleño namibio sudafricano mozambiqueño tanzano
  israelí palestino jordano libanés sirio iraquí iraní persa saudí saudita kuwaití bareiní catarí
  qatarí emiratí dubaití omaní yemení kazajo pakistaní paquistaní indio hindú bangladesí chino
  taiwanés japonés nipón coreano surcoreano vietnamita tailandés malasio malayo singapurense
  indonesio filipino australiano neozelandés canadiense estadounidense mexicano mejicano
  guatemalteco hondureño salvadoreño nicaragüense costarricense panameño cubano dominicano
  haitiano jamaicano puertorriqueño bahameño colombiano venezolano ecuatoriano peruano boliviano
  chileno argentino uruguayo paraguayo brasileño brasilero
  andaluz aragonés asturiano balear canario cántabro castellano manchego catalán valenciano
  extremeño gallego madrileño murciano navarro riojano vasco levantino ceutí melillense almeriense
  granadino malagueño gaditano onubense sevillano cordobés jienense alicantino castellonense
  tarraconense barcelonés gerundense leridano zaragozano oscense turolense toledano albaceteño
  conquense pacense cacereño salmantino leonés burgalés vallisoletano coruñés vigués bilbaíno
  vizcaíno guipuzcoano alavés cartagenero lorquino ilicitano marbellí mallorquín menorquín
  ibicenco pitiuso tinerfeño grancanario lanzaroteño majorero herreño
  sardo siciliano corso cretense toscano napolitano calabrés lombardo bávaro provenzal bretón
  californiano bajacaliforniano sudcaliforniano texano tejano floridano hawaiano sonorense
  sinaloense yucateco jalisciense regiomontano veracruzano chihuahuense antofagastino atacameño
  iquiqueño ariqueño santiaguino limeño arequipeño piurano bonaerense mendocino rioplatense
  guajiro bogotano guayaquileño paulista carioca`)

function inflections(word: string) {
  if (word.endsWith('o')) return ['o', 'a', 'os', 'as'].map((end) => word.slice(0, -1) + end)
  if (/[aei]$/.test(word)) return [word, `${word}s`, `${word}es`]
  return [word, `${word}a`, `${word}es`, `${word}as`]
}

export const SPANISH_DEMONYMS = new Set([...SPANISH].flatMap(inflections))

export const ENGLISH_DEMONYMS = wordSet(`
  african american asian european iberian scandinavian nordic balkan saharan arab arabian persian
  andean amazonian patagonian levantine spanish portuguese french italian german dutch belgian
  swiss austrian british english scottish welsh irish danish swedish norwegian finnish icelandic
  czech hungarian romanian bulgarian croatian serbian albanian greek turkish cypriot maltese
  russian ukrainian moroccan algerian tunisian libyan egyptian mauritanian senegalese ghanaian
  nigerian kenyan ethiopian somali sudanese angolan namibian mozambican tanzanian israeli
  palestinian jordanian lebanese syrian iraqi iranian saudi kuwaiti bahraini qatari emirati omani
  yemeni kazakh pakistani indian bangladeshi maldivian chinese taiwanese japanese korean vietnamese
  thai malaysian singaporean indonesian filipino philippine australian aussie tasmanian canadian
  mexican guatemalan honduran salvadoran nicaraguan panamanian cuban dominican haitian jamaican
  bahamian barbadian trinidadian colombian venezuelan ecuadorian peruvian bolivian chilean
  argentine argentinian uruguayan paraguayan brazilian andalusian catalan valencian galician basque
  canarian balearic murcian majorcan sardinian sicilian corsican cretan tuscan bavarian cornish
  californian texan hawaiian sonoran floridian arizonan`)

/** Set phrases in which the adjective places nothing. */
export const NOT_A_PLACE = new RegExp(
  [
    String.raw`(?:llaves?|rosca|unidades|sistema|sal) (?:inglesas?|american[oa]s?|britanic[oa]s?)`,
    String.raw`(?:grados?|dureza) (?:frances|aleman|ingles)\w*`,
    String.raw`(?:en|al|del|in|into) (?:ingles|espanol|castellano|frances|english|spanish|french)\b(?! [a-z]+ (?:waters|coast))`,
    String.raw`(?:tinta|caja|colador) chin[oa]|cinta americana|montana rusa|navaja suiza`,
    String.raw`(?:numeros?|goma) arabig\w+|(?:normativa|norma|directiva) europea`,
    String.raw`(?:french|german|english) (?:degrees?|drains?|units)|swiss cheese`,
    String.raw`(?:azul de|rojo) (?:prusia|congo)|congo red|prussian blue|marea roja`,
  ].join('|'),
  'g',
)
