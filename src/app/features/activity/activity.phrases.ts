import type { Action, Area } from '#core/features/activity/actions'
import { definePhrases } from '#core/lib/text/message'

export const activity = definePhrases('activity', {
  name: { en: 'Activity', es: 'Actividad' },
  about: {
    en: 'Who did what in this workspace, and when. It is read from the saved work itself, and nobody can edit it here.',
    es: 'Quién hizo qué en este espacio de trabajo, y cuándo. Se lee del propio trabajo guardado y nadie puede editarlo aquí.',
  },
  stepFilter: {
    en: 'Narrow the list by member, kind of work or date. Work of one kind, done without a pause of half an hour, is one line.',
    es: 'Acote la lista por miembro, tipo de trabajo o fecha. El trabajo de un mismo tipo, hecho sin una pausa de media hora, ocupa una línea.',
  },
  stepRemote: {
    en: 'A remote member’s work appears once their packet is opened, with the time of their own laptop.',
    es: 'El trabajo de un miembro remoto aparece al abrir su paquete, con la hora de su portátil.',
  },
  stepBlind: {
    en: 'It shows no model, score or text. What others did to the responses of a case stays out until you have scored yours.',
    es: 'No muestra modelos, puntuaciones ni textos. Lo que otros hicieron con las respuestas de un caso no aparece hasta que usted califique las suyas.',
  },
  everyone: { en: 'Everyone', es: 'Todos' },
  area: { en: 'Kind of work', es: 'Tipo de trabajo' },
  anyArea: { en: 'All', es: 'Todos' },
  since: { en: 'From', es: 'Desde' },
  until: { en: 'To', es: 'Hasta' },
  dayFormat: { en: 'day/month/year', es: 'día/mes/año' },
  badDay: { en: 'Write it as 25/4/2026.', es: 'Escríbalo como 25/4/2026.' },
  when: { en: 'When', es: 'Cuándo' },
  who: { en: 'Who', es: 'Quién' },
  what: { en: 'What', es: 'Qué' },
  others: { en: '{count, number} more', es: '{count, number} más' },
  committee: { en: 'the committee', es: 'el comité' },
  unknown: { en: '(unknown)', es: '(desconocido)' },
  cases: {
    en: '{count, plural, one {one case} other {# cases}}',
    es: '{count, plural, one {un caso} other {# casos}}',
  },
  responses: {
    en: '{count, plural, one {one response} other {# responses}}',
    es: '{count, plural, one {una respuesta} other {# respuestas}}',
  },
  scorings: {
    en: '{count, plural, one {one scoring} other {# scorings}}',
    es: '{count, plural, one {una calificación} other {# calificaciones}}',
  },
  noneTitle: { en: 'Nothing matches', es: 'Nada coincide' },
  none: {
    en: 'Nobody did work of that kind on those dates.',
    es: 'Nadie hizo ese tipo de trabajo en esas fechas.',
  },
  clear: { en: 'Show everything', es: 'Mostrarlo todo' },
})

export const areaNames = definePhrases<Area>('activityArea', {
  cases: { en: 'Cases', es: 'Casos' },
  grading: { en: 'Grading', es: 'Calificación' },
  team: { en: 'Team and assignments', es: 'Equipo y asignaciones' },
  packets: { en: 'Packets', es: 'Paquetes' },
  judges: { en: 'Judges and models', es: 'Jueces y modelos' },
  releases: { en: 'Releases', es: 'Publicaciones' },
  workspace: { en: 'Imports and rubric', es: 'Importaciones y rúbrica' },
})

export const events = definePhrases<Action>('deed', {
  caseCreated: { en: 'Created {names}.', es: 'Creó {names}.' },
  caseEdited: { en: 'Edited {names}.', es: 'Editó {names}.' },
  caseRemoved: { en: 'Removed {names}.', es: 'Eliminó {names}.' },
  caseRestored: { en: 'Brought back {names}.', es: 'Recuperó {names}.' },
  submitted: { en: 'Sent {names} for review.', es: 'Envió {names} a revisión.' },
  changesRequested: { en: 'Asked for changes to {names}.', es: 'Pidió cambios en {names}.' },
  approved: { en: 'Approved {names}.', es: 'Aprobó {names}.' },
  calculationsValidated: {
    en: 'Validated the calculations of {names}.',
    es: 'Validó los cálculos de {names}.',
  },
  cosmetic: {
    en: 'Declared that an edit to {names} leaves the meaning as it was.',
    es: 'Declaró que una edición de {names} no cambia el sentido.',
  },
  frozen: { en: 'Froze {names}.', es: 'Congeló {names}.' },
  evidenceChanged: {
    en: 'Changed the evidence of {names}.',
    es: 'Cambió las evidencias de {names}.',
  },
  idealWritten: {
    en: 'Wrote the ideal response of {names}.',
    es: 'Escribió la respuesta ideal de {names}.',
  },
  logLayoutKept: {
    en: 'Confirmed the columns of a plant’s log.',
    es: 'Confirmó las columnas del registro de una planta.',
  },
  commented: {
    en: 'Left {count, plural, one {a comment} other {# comments}} on {names}.',
    es: 'Dejó {count, plural, one {un comentario} other {# comentarios}} en {names}.',
  },
  commentSettled: {
    en: 'Settled or reopened comments on {names}.',
    es: 'Resolvió o reabrió comentarios de {names}.',
  },
  glossaryChanged: {
    en: 'Made {count, plural, one {a change} other {# changes}} to the glossary of private names.',
    es: 'Hizo {count, plural, one {un cambio} other {# cambios}} en el glosario de nombres privados.',
  },
  targetSet: {
    en: 'Set how many cases an edition should have.',
    es: 'Fijó cuántos casos debe tener una edición.',
  },
  scored: {
    en: 'Scored {count, plural, one {a response} other {# responses}} to {names}.',
    es: 'Calificó {count, plural, one {una respuesta} other {# respuestas}} de {names}.',
  },
  amended: {
    en: 'Made {count, plural, one {an amendment} other {# amendments}} to their scorings in {names}.',
    es: 'Hizo {count, plural, one {una corrección} other {# correcciones}} en sus calificaciones de {names}.',
  },
  rechecked: {
    en: 'Checked {count, plural, one {a scoring} other {# scorings}} against the corrected gold of {names}.',
    es: 'Repasó {count, plural, one {una calificación} other {# calificaciones}} con la referencia corregida de {names}.',
  },
  arbitrated: {
    en: 'Arbitrated {count, plural, one {a disagreement} other {# disagreements}} in {names}.',
    es: 'Arbitró {count, plural, one {un desacuerdo} other {# desacuerdos}} de {names}.',
  },
  rulingAmended: {
    en: 'Made {count, plural, one {an amendment} other {# amendments}} to their rulings in {names}.',
    es: 'Hizo {count, plural, one {una corrección} other {# correcciones}} en sus resoluciones de {names}.',
  },
  practised: {
    en: 'Submitted {count, plural, one {a calibration scoring} other {# calibration scorings}} in {names}.',
    es: 'Envió {count, plural, one {una calificación de calibración} other {# calificaciones de calibración}} de {names}.',
  },
  flagged: {
    en: 'Raised {count, plural, one {a flag} other {# flags}} in {names}.',
    es: 'Dio {count, plural, one {un aviso} other {# avisos}} en {names}.',
  },
  flagWithdrawn: {
    en: 'Withdrew {count, plural, one {a flag} other {# flags}} in {names}.',
    es: 'Retiró {count, plural, one {un aviso} other {# avisos}} en {names}.',
  },
  flagAnswered: {
    en: 'Answered {count, plural, one {a flag} other {# flags}} in {names}.',
    es: 'Respondió a {count, plural, one {un aviso} other {# avisos}} en {names}.',
  },
  looked: {
    en: 'Looked at, or took out, responses with their models and scorings.',
    es: 'Miró o exportó respuestas con sus modelos y sus calificaciones.',
  },
  scoringsSeen: {
    en: 'Saw the model and the scorings of {count, plural, one {a response} other {# responses}} to {names}.',
    es: 'Vio el modelo y las calificaciones de {count, plural, one {una respuesta} other {# respuestas}} de {names}.',
  },
  reviewRequested: {
    en: 'Sent {count, plural, one {a response} other {# responses}} to {names} for human review.',
    es: 'Envió a revisión humana {count, plural, one {una respuesta} other {# respuestas}} de {names}.',
  },
  requestWithdrawn: {
    en: 'Took {count, plural, one {a response} other {# responses}} to {names} back from human review.',
    es: 'Retiró de la revisión humana {count, plural, one {una respuesta} other {# respuestas}} de {names}.',
  },
  memberAdded: { en: 'Added {names} to the team.', es: 'Añadió a {names} al equipo.' },
  memberChanged: {
    en: 'Changed the roles or details of {names}.',
    es: 'Cambió las funciones o los datos de {names}.',
  },
  memberRemoved: { en: 'Removed {names} from the team.', es: 'Quitó a {names} del equipo.' },
  assigned: {
    en: 'Gave {count, plural, one {a scoring task} other {# scoring tasks}} to {names}.',
    es: 'Asignó {count, plural, one {una tarea de calificación} other {# tareas de calificación}} a {names}.',
  },
  unassigned: {
    en: 'Withdrew {count, plural, one {a scoring task} other {# scoring tasks}} from {names}.',
    es: 'Retiró {count, plural, one {una tarea de calificación} other {# tareas de calificación}} a {names}.',
  },
  caseAssigned: { en: 'Chose who reviews {names}.', es: 'Eligió quién revisa {names}.' },
  caseUnassigned: {
    en: 'Left {names} without an assigned reviewer.',
    es: 'Dejó {names} sin revisor asignado.',
  },
  invited: {
    en: 'Invited {names} to exchange packets.',
    es: 'Invitó a {names} a intercambiar paquetes.',
  },
  paired: {
    en: 'Confirmed the exchange of packets with {names}.',
    es: 'Confirmó el intercambio de paquetes con {names}.',
  },
  packetWritten: {
    en: 'Wrote {count, plural, one {a packet} other {# packets}} for {names}.',
    es: 'Preparó {count, plural, one {un paquete} other {# paquetes}} para {names}.',
  },
  packetTaken: {
    en: 'Took in {count, plural, one {a packet} other {# packets}} from {names}.',
    es: 'Abrió {count, plural, one {un paquete} other {# paquetes}} de {names}.',
  },
  runStarted: {
    en: 'Started {count, plural, one {a run of a model} other {# runs of models}}.',
    es: 'Inició {count, plural, one {una ejecución de un modelo} other {# ejecuciones de modelos}}.',
  },
  runChanged: { en: 'Resumed or changed a run.', es: 'Reanudó o modificó una ejecución.' },
  modelsCalled: {
    en: 'Made {count, plural, one {a call to a model} other {# calls to models}}.',
    es: 'Hizo {count, plural, one {una llamada a un modelo} other {# llamadas a modelos}}.',
  },
  registryChanged: {
    en: 'Changed the list of models and judges.',
    es: 'Cambió la lista de modelos y jueces.',
  },
  consented: {
    en: 'Allowed private material to be sent to {names}.',
    es: 'Autorizó el envío de material privado a {names}.',
  },
  consentWithdrawn: {
    en: 'Withdrew the permission to send to {names}.',
    es: 'Retiró la autorización de envío a {names}.',
  },
  apiKeyChanged: {
    en: 'Changed the key for a server of models.',
    es: 'Cambió la clave de un servidor de modelos.',
  },
  planFixed: { en: 'Fixed the validation plan.', es: 'Fijó el plan de validación.' },
  guidanceChanged: { en: 'Changed the judges’ guidance.', es: 'Cambió las pautas de los jueces.' },
  ruledOnPanel: {
    en: 'Ruled on disagreements with the panel.',
    es: 'Resolvió desacuerdos con el panel.',
  },
  exampleWritten: { en: 'Wrote safety examples.', es: 'Escribió ejemplos de seguridad.' },
  modelSubmitted: {
    en: 'Recorded a model’s submission.',
    es: 'Registró la presentación de un modelo.',
  },
  auditDrawn: { en: 'Drew an audit’s sample.', es: 'Sorteó la muestra de una auditoría.' },
  safetyChecked: {
    en: 'Checked responses for safety.',
    es: 'Comprobó la seguridad de respuestas.',
  },
  rowNoted: {
    en: 'Signed a note on a published row.',
    es: 'Firmó una nota sobre una fila publicada.',
  },
  appealed: { en: 'Recorded an appeal.', es: 'Registró un recurso.' },
  appealDecided: { en: 'Decided an appeal.', es: 'Resolvió un recurso.' },
  runChosen: {
    en: 'Chose which run of a judge counts.',
    es: 'Eligió qué ejecución de un juez cuenta.',
  },
  released: { en: 'Signed and published {names}.', es: 'Firmó y publicó {names}.' },
  cosigned: { en: 'Co-signed {names}.', es: 'Añadió su firma a {names}.' },
  archived: {
    en: 'Saved {count, plural, one {a private archive} other {# private archives}}.',
    es: 'Guardó {count, plural, one {un archivo privado} other {# archivos privados}}.',
  },
  signingKeyChanged: {
    en: 'Added or retired a signing key.',
    es: 'Añadió o retiró una clave de firma.',
  },
  publicationChosen: {
    en: 'Decided whether to publish the justifications of {count, plural, one {a scoring} other {# scorings}} in {names}.',
    es: 'Decidió si se publican las justificaciones de {count, plural, one {una calificación} other {# calificaciones}} de {names}.',
  },
  marginFixed: {
    en: 'Fixed the margin for comparing models.',
    es: 'Fijó el margen para comparar modelos.',
  },
  founded: { en: 'Created the workspace.', es: 'Creó el espacio de trabajo.' },
  imported: { en: 'Brought in {names}.', es: 'Incorporó {names}.' },
  editionStarted: { en: 'Started edition {names}.', es: 'Empezó la edición {names}.' },
  editionChanged: { en: 'Set the rubric of {names}.', es: 'Fijó la rúbrica de {names}.' },
  rubricAdopted: { en: 'Changed the rubric to “{names}”.', es: 'Cambió la rúbrica a «{names}».' },
  other: {
    en: 'Made {count, plural, one {a change} other {# changes}} of another kind.',
    es: 'Hizo {count, plural, one {un cambio} other {# cambios}} de otro tipo.',
  },
})
