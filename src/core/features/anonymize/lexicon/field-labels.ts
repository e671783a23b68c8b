import type { IdentifierKind } from '#core/model/privacy.schema'
import { wordSet } from '../words'

const labelling = (kind: IdentifierKind, list: string) =>
  [...wordSet(list)].map((word) => [word, kind] as const)

/** Words of a form's labels and a log's headings, by what is written under them. */
export const FIELD_LABELS = new Map([
  ...labelling(
    'person',
    `nombre nombres apellido apellidos nom cognoms nome operador operadora operadores operario
    operaria operarios técnico técnica técnicos supervisor supervisora jefe jefa encargado encargada
    responsable ingeniero ingeniera analista laborante autor autora firma firmado fdo contacto
    solicitante remitente destinatario asistentes participantes conductor chófer médico doctor
    mecánico electricista instrumentista gerente director directora titular entra sale entrante
    muestreador solicita ejecuta realiza revisa aprueba autoriza recibe entrega conforme guardia
    saliente relevo retén atención elaboró revisó aprobó realizó autorizó recibió entregó vºbº
    name surname operator operators technician engineer manager foreman chemist analyst author
    signed signature contact attendees driver attn sender`,
  ),
  ...labelling(
    'organisation',
    `cliente proveedor empresa compañía contratista subcontrata explotador explotadora
    concesionaria propietario promotor entidad organismo laboratorio transportista fabricante
    suministrador distribuidor razón client customer supplier vendor company contractor owner
    laboratory manufacturer utility`,
  ),
  ...labelling(
    'plant',
    `planta instalación centro desaladora idam edam etap edar ptar finca obra plant site facility`,
  ),
  ...labelling(
    'place',
    `localidad población municipio provincia ciudad país comarca región isla comuna distrito paraje
    pedanía lugar ubicación emplazamiento procedencia destino town city county country location`,
  ),
])

/** What a field says when it names nobody. */
export const BLANK_VALUES = wordSet(`
  ninguno ninguna nadie pendiente varios varias desconocido desconocida ausente externo externa
  interno interna propio propia habitual mismo misma ídem anónimo anónima confidencial correcto
  contrata subcontrata ilegible personal operativa operativo none nobody pending various unknown same external internal anonymous running`)

/** These label a person only by themselves, as in an e-mail's header. */
export const MAIL_LABELS = wordSet('de para cc cco from to bcc')
