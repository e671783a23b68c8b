import { definePhrases } from '#core/lib/text/message'
import type { Step } from './next-steps'

export const home = definePhrases('home', {
  name: { en: 'Home', es: 'Inicio' },
  waiting: { en: 'Waiting for you', es: 'Pendiente para usted' },
  nothing: { en: 'Nothing is waiting for you.', es: 'No tiene nada pendiente.' },
  untilAssigned: {
    en: 'The responses that the committee gives you to score will appear here.',
    es: 'Aquí aparecerán las respuestas que el comité le dé para calificar.',
  },
  first: { en: 'First steps', es: 'Primeros pasos' },
  next: { en: 'What you can do now', es: 'Qué puede hacer ahora' },
  about: {
    en: 'Home lists what is waiting for you. For the committee, it shows where the edition stands and its next step. The bar on the left shows only the sections that your roles use.',
    es: 'Inicio muestra lo que tiene pendiente. Al comité le muestra además cómo va la edición y su paso siguiente. La barra de la izquierda solo muestra las secciones propias de sus funciones.',
  },
  stepOpen: {
    en: 'Open a line under “Waiting for you” to go straight to that work.',
    es: 'Abra una línea de «Pendiente para usted» para ir directamente a ese trabajo.',
  },
  stepSearch: {
    en: 'Search finds any screen, action or case by its name or number.',
    es: 'Buscar encuentra cualquier pantalla, acción o caso por su nombre o su número.',
  },
  stepMenu: {
    en: 'The round button with your id changes the language and the appearance, and locks the workspace.',
    es: 'El botón redondo con su identificador cambia el idioma y el aspecto, y bloquea el espacio de trabajo.',
  },
  exampleTitle: { en: 'This is the example', es: 'Este es el ejemplo' },
  exampleText: {
    en: 'Its cases, golds, responses and scorings are fictional and model-written. It has no passphrase, so keep real cases out of it.',
    es: 'Sus casos, referencias, respuestas y calificaciones son ficticios y los escribió un modelo. No tiene frase de paso, así que no guarde aquí casos reales.',
  },
})

export const stepNames = definePhrases<Step>('homeStep', {
  import: { en: 'Import a benchmark', es: 'Importar un benchmark' },
  team: { en: 'Add the team', es: 'Dar de alta al equipo' },
  packet: { en: 'Exchange packets', es: 'Intercambiar paquetes' },
  write: { en: 'Write a case', es: 'Redactar un caso' },
})

export const stepTexts = definePhrases<Step>('homeStepText', {
  import: {
    en: 'Bring in its folders or a zip: cases, golds, responses and scorings.',
    es: 'Traiga sus carpetas o un zip: casos, referencias, respuestas y calificaciones.',
  },
  team: {
    en: 'Authors, reviewers and committee. Those who work elsewhere get packets.',
    es: 'Autores, revisores y comité. Quien trabaja a distancia recibe paquetes.',
  },
  packet: {
    en: 'Open what the committee sends you, and send your work back.',
    es: 'Abra lo que le envíe el comité y devuélvale su trabajo.',
  },
  write: {
    en: 'Start from your notes, a report or a blank form.',
    es: 'Parta de sus notas, de un informe o de un formulario en blanco.',
  },
})
