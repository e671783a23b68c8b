import { wordSet } from '../words'

/** Kinds of plant that are followed or preceded by the plant's own name. */
export const PLANT_ACRONYMS = wordSet(`
  idam itam idas edam edas edar etap ptar ptap ptoi ebar ebap wtp wwtp wtw wwtw stp wrf wrp awtp awpf
  awtf wtf iwp iwpp`)

/** Whatever name follows one of these is the plant's, even if it is a town's too. */
export const NAMED_PLANTS = new Set([
  ...PLANT_ACRONYMS,
  ...wordSet('desaladora desalinizadora desalobradora potabilizadora depuradora ósmosis'),
])

export const PLANT_WORDS = new Set([
  ...NAMED_PLANTS,
  ...wordSet(`
    planta central refinería fábrica factoría mina faena finca hotel complejo estación instalación papelera
    cervecera azucarera embotelladora campamento hospital
    plant desalter desal desalination facility works waterworks station refinery mine mill brewery
    resort site wellfield factory smelter terminal campus dairy swro bwro`),
])

export const LEGAL_FORMS = wordSet(`
  sa sl slu sau sas sac spa srl ltda ltd limited llc llp inc corp corporation co company plc pty
  pvt pte gmbh bv nv ag cv fze wll ute coop sat`)

/** Words that open a Spanish organisation's name, or close an English one. */
export const ORGANISATION_WORDS = wordSet(`
  aguas aigües agencia asociación autoridad ayuntamiento cabildo cementos cervezas comisión compañía
  comunidad confederación consejería consejo consell consorcio conservas construcciones
  constructora consultores cooperativa corporación diputación distribuciones empresa fundación
  gobierno grupo hermanos hijos hoteles industrias ingeniería ingenieros instalaciones instituto junta
  laboratorio laboratorios lácteos mancomunidad minera ministerio montajes municipalidad organismo
  química químicas químicos regantes servicios sociedad soluciones suministros talleres
  tornería mecanizados grúas aceros almacenes ferretería fontanería excavaciones hormigones
  calderería sondeos perforaciones riegos reparaciones tecnologías transportes tratamientos universidad bodegas frutas agrícola hidráulica
  agency analytical analytics associates authority beverages board bros chemical chemicals
  commission consultants consulting contracting contractors controls council department district
  electric energy engineering engineers environmental farms foods group holdings industries
  institute instruments international laboratories laboratory labs logistics marine mechanical
  mining ministry municipality partners petroleum pharma power resources services solutions
  sons supply systems technologies trust university utilities utility water`)

export const GEOGRAPHIC_WORDS = wordSet(`
  acuífero archipiélago arroyo bahía barranco barrio cabo cala caleta campo canal cerro ciudad
  comarca condado costa cuenca delta desierto distrito embalse ensenada estado estrecho golfo isla
  islas lago laguna llano llanos loma lomas lomo hoya cañada cortijo mar monte municipio océano pampa pantano paraje
  península playa polígono presa provincia puerto punta quebrada rambla región ría río salar san
  sant santa santo sierra torre valle vega villa
  aquifer basin bay beach bluff canyon cape city coast county cove creek dam desert dunes estuary
  falls flats fort gulf harbor harbour head heights hill hills hollow inlet island islands lagoon
  lake lakes mesa mount mt ocean park peninsula plains point port province reef reservoir ridge
  river saint sands sea shire shores sound springs st strait township valley wadi jebel ras`)

export const TITLES = wordSet(`
  sr sra srta señor señora don doña dña dr dra doctor doctora ing lic prof mr mrs ms miss eng
  engr sheikh sres mme inge`)

/** Elsewhere these are mostly names. In a plant they are things. */
export const PLANT_THINGS = wordSet(`
  correa cárter delta zeta alfa turbo nano mega ion pin jet flash lux lumen magneto ferro fierro
  mercurio plata roca arenas barros mota brea tapia adobe coral caracol esponja linterna taco guía
  canon unión cortes lisa honda laguna estero federal nacional capital`)

/** Names that, in a plant, are likelier to say how a thing looks. */
export const DESCRIPTIVE = wordSet(`
  blanco blanca negro pardo rojo rojas rosa rosado verde claro clara moreno rubio gris dorado
  delgado grande largo corto gordo fino duro rico bueno seco puro limpio salado amargo izquierdo`)

/** Words of the land that, with no article, open a place's name: "de Cerro Negro". */
export const OPENS_PLACE_NAME = wordSet(`
  cerro playa puerto cabo cala caleta valle loma lomas llano llanos vega monte barranco sierra villa
  lomo hoya cañada cortijo san sant santa santo`)

/** Any plant has these about it, so "la playa" names nothing. */
export const COMMON_LAND = wordSet(`
  playa costa isla río mar bahía ciudad rambla presa sierra cuenca puerto canal campo monte torre`)

/** Words that open a firm's name and are seldom anything else. */
export const FIRM_WORDS = wordSet(`
  tornería mecanizados grúas aceros almacenes ferretería fontanería excavaciones hormigones
  calderería talleres suministros transportes montajes construcciones hermanos perforaciones riegos
  industrias distribuciones laboratorios bodegas frutas conservas hotel ayuntamiento cabildo`)

/** Parts of a water network that are often called after where they are. */
export const SITE_WORDS = wordSet(`
  pozo pozos sondeo depósito depósitos balsa bombeo captación galería embalse presa finca paraje
  pueblo aldea pedanía núcleo urbanización zona`)

/** Buildings, grounds and quarters, whose names are often ordinary words: "parque de la Ciudadela". */
export const VENUES = wordSet(`
  abadía aeropuerto albergue auditorio avenida balneario barriada barrio basílica bulevar camping
  cárcel casino caserío castillo catedral colegiata coliseo convento cuartel ermita estadio hacienda
  hipódromo hostal iglesia mirador monasterio museo pabellón palacio parador parroquia paseo plaza
  polideportivo posada prisión rancho recinto restaurante santuario teatro templo velódromo`)

/** The same, but a plant's notes also use them of its own parts and its clients. */
export const EVERYDAY_VENUES = wordSet(`
  alto calle campo casa centro ciudad club colegio edificio fuente granja hospital hotel parque
  polígono puente residencia sala salón`)

/** Words after which "de" brings the name of a town or a region. */
export const BEFORE_TOWN = wordSet(`
  aldea alcalde capital ciudad comarca departamento distrito localidad municipio pedanía población
  provincia pueblo región vecinos norte sur este oeste noreste noroeste sureste suroeste afueras
  cerca cercanías`)

/** Words that a firm's name often follows. */
export const BEFORE_COMPANY = wordSet(`
  cliente proveedor contratista subcontrata fabricante explotador concesionaria propietario opera
  operaba explota gestiona suministra fabrica construyó instaló mantiene
  client customer supplier vendor contractor owner`)

/** Words that a person's name often follows. */
export const BEFORE_PERSON = wordSet(`
  firmado fdo firma atentamente saludos gracias hola estimado estimada responsable contacto
  avisado avisada operador operadora operario operaria técnico técnica supervisor supervisora jefe
  jefa encargado encargada ingeniero ingeniera analista compañero compañera autor autora según
  entra sale dice dijo vio preguntar cc avisados operadores operarios técnicos conductor chófer
  mecánico electricista instrumentista laborante gerente director directora presidente alcalde
  recibe informado informada comercial soy saludo abrazo releva descarga descargue atiende
  driver hey signed regards thanks cheers hi hello dear attn contact operator technician engineer manager
  foreman chemist author ask asked tell told call called cc ping`)

/** Verbs whose subject is a person. */
export const AFTER_PERSON = wordSet(`
  dice dijo cree creía opina piensa propone propuso sugiere sugirió comenta comentó avisa avisó
  pide pidió quiere quería prefiere insiste sospecha recomienda recomendó confirma confirmó revisó
  vio llamó llama tomó midió encontró detectó anotó envió mandó autorizó firmó hizo vendrá viene
  vino estuvo sabe pregunta preguntó abrió cerró dejó me nos
  ve revisa comprueba comprobó anota repara reparó sustituye ajusta calibra informa informó autoriza
  aprueba aprobó trae trajo recoge recogió rearma gestiona solicita solicitó explica explicó afirma
  afirmó asegura aseguró declaró añadió contesta contestó responde respondió escribe escribió
  señaló manifestó destacó apuntó insistió expuso subrayó recordó reconoció admitió advirtió consideró
  decide decidió acude acudió visita visitó supervisa recepciona manda habla habló dicen
  says said thinks thought believes reckons wants wanted suggests suggested asks asked told called
  noticed found saw reported confirmed checked signed took sent recommends recommended suspects
  agrees agreed pulled swapped ran verified inspected replaced flagged spotted mentioned wrote phoned emailed sampled logged approved prefers`)

/** Words that follow a sentence's subject. A thing would have had an article before it. */
export const AFTER_SUBJECT = wordSet(`
  ha había está estaba va iba tiene lo la le se ya no también fue
  will would has had is was can did from runs uses`)

/** Given names that a plant note is likelier to use as words. */
export const EVERYDAY_NAMES = wordSet(`
  abril alba ángel ángeles armando aurora bella blanca clara concepción consuelo cristal cruz diana
  dolores domingo dulce ella esmeralda esperanza estela éster estrella flor flora gloria helio iris
  isla julio león luna luz mar marco marcos margarita marina máximo mercedes mía norma paloma paz
  perla pilar reina reyes rocío rosa rosario rose salvador soledad tomas tome vasco victoria violeta
  del los las`)

/** Well-known places that a plant note is likelier to use as words. */
export const EVERYDAY_PLACES = wordSet(`
  alcantarilla amarillo antigua arrecife barracas bello besos brazos cabra camas campana canoas
  cañada carrizal cerro chico ciénaga colina colorado coro corona corrientes creta cuba cuenca
  delgado escombreras escondido fortaleza franca frontera gozo gracia indicó ingenio lagos largo
  levante libertad limón limpio madera manta máscara mesa monzón nevada oliva onda pasto pelotas pilar
  plano pueblo reunión resistencia retiro ronda rota sale salta salto segura silla sonora tajo unión
  tanda tarifa taza temple valencia valles vista zafra`)

export const SOUNDS_CORPORATE =
  /a[qg]ua|h[iy]dr[oa]|te(?:c|ch|k)\b|tecn|\blab|qu[ia][ml]|chem\b|electr|osmo|serv|\bindus/
