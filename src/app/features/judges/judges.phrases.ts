import { definePhrases } from '#core/lib/text/message'

export const judges = definePhrases('judges', {
  name: { en: 'Models', es: 'Modelos' },
  view: { en: 'View', es: 'Vista' },
  standing: { en: 'Where they stand', es: 'Situación' },
  subject: { en: 'Collect responses', es: 'Recoger respuestas' },
  servers: { en: 'Consent and keys', es: 'Permisos y claves' },
  add: {
    en: '{role, select, judge {Add a judge} other {Add a model}}',
    es: '{role, select, judge {Añadir un juez} other {Añadir un modelo}}',
  },
  emptyTitle: {
    en: '{role, select, judge {No judges yet} other {No models to ask yet}}',
    es: '{role, select, judge {Aún no hay jueces} other {Aún no hay modelos a los que preguntar}}',
  },
  emptyText: {
    en: '{role, select, judge {A judge is an AI model that scores responses against the golds. Add three, from different makers, and compare them with your reviewers.} other {Add a model to be evaluated. It is asked the edition’s prompt about each case, and never sees a gold.}}',
    es: '{role, select, judge {Un juez es un modelo de IA que califica respuestas frente a las referencias. Añada tres, de fabricantes distintos, y compárelos con sus revisores.} other {Añada un modelo que evaluar. Se le plantea cada caso con el enunciado de la edición, y nunca ve una referencia.}}',
  },
  id: { en: 'Id', es: 'Identificador' },
  maker: { en: 'Maker', es: 'Fabricante' },
  model: { en: 'Model name', es: 'Nombre del modelo' },
  server: { en: 'Server', es: 'Servidor' },
  scored: { en: 'Scored', es: 'Calificadas' },
  actions: { en: 'Actions', es: 'Acciones' },
  ofTotal: { en: '{count, number} of {total, number}', es: '{count, number} de {total, number}' },
  mayGetGolds: { en: 'May receive golds', es: 'Puede recibir referencias' },
  notConnected: { en: 'Not connected', es: 'Sin conectar' },
  connect: { en: 'Connect', es: 'Conectar' },
  edit: { en: 'Edit {id}', es: 'Editar {id}' },
  score: { en: 'Score', es: 'Calificar' },
  stress: { en: 'Stress test', es: 'Prueba de estrés' },
  collect: { en: 'Collect', es: 'Recoger' },

  service: { en: 'Provider', es: 'Proveedor' },
  preset: {
    en: '{name, select, openai {OpenAI} azure {Azure OpenAI} anthropic {Anthropic (Claude)} gemini {Google (Gemini)} deepseek {DeepSeek} mistral {Mistral} xai {xAI (Grok)} ollama {Ollama} other {Another, compatible with OpenAI}}',
    es: '{name, select, openai {OpenAI} azure {Azure OpenAI} anthropic {Anthropic (Claude)} gemini {Google (Gemini)} deepseek {DeepSeek} mistral {Mistral} xai {xAI (Grok)} ollama {Ollama} other {Otro, compatible con OpenAI}}',
  },
  azureAddress: {
    en: 'Paste the endpoint from Azure’s portal.',
    es: 'Pegue el punto de conexión del portal de Azure.',
  },
  asNeeded: { en: 'As long as it needs', es: 'La que necesite' },
  address: { en: 'Address', es: 'Dirección' },
  makerHint: {
    en: 'Who made the model, not who hosts it.',
    es: 'Quién creó el modelo, no quién lo aloja.',
  },
  modelHint: {
    en: '{preset, select, azure {The deployment’s name. Name it after the dated version.} other {The exact, dated version.}}',
    es: '{preset, select, azure {El nombre de la implementación. Dele el de la versión.} other {La versión exacta, con su fecha.}}',
  },
  key: { en: 'Access key', es: 'Clave de acceso' },
  keyHint: { en: 'Sealed here, and never exported.', es: 'Se guarda cifrada y nunca se exporta.' },
  keyHeld: {
    en: 'One is saved. Leave blank to keep it.',
    es: 'Hay una guardada. En blanco, se conserva.',
  },
  keyLent: {
    en: 'Leave blank to use the one saved for this address.',
    es: 'En blanco, se usa la guardada para esta dirección.',
  },
  more: { en: 'Prices and model settings', es: 'Precios y ajustes del modelo' },
  inputPrice: { en: 'Price per million tokens sent', es: 'Precio por millón de tokens enviados' },
  outputPrice: {
    en: 'Price per million tokens received',
    es: 'Precio por millón de tokens recibidos',
  },
  effort: { en: 'Reasoning effort', es: 'Esfuerzo de razonamiento' },
  maxTokens: { en: 'Longest reply, in tokens', es: 'Contestación máxima, en tokens' },
  test: { en: 'Test connection', es: 'Probar la conexión' },
  testPassed: {
    en: 'It works: {served} answered in the form asked for.',
    es: 'Funciona: {served} contestó en la forma pedida.',
  },
  remove: { en: 'Disconnect', es: 'Desconectar' },
  removed: {
    en: '{id} was disconnected. Its work stays.',
    es: 'Se desconectó {id}. Su trabajo se conserva.',
  },

  noServers: {
    en: 'Nothing has been entrusted to any server',
    es: 'No se ha confiado nada a ningún servidor',
  },
  noServersText: {
    en: 'Consent to send golds is asked for when a run needs it. It is listed here with the saved keys, and can be withdrawn.',
    es: 'El permiso para enviar referencias se pide cuando una ejecución lo necesita. Figura aquí con las claves guardadas, y puede retirarse.',
  },
  consent: { en: 'Golds and held-out cases', es: 'Referencias y casos reservados' },
  consentBy: { en: 'Agreed by {by} on {at}', es: 'Autorizado por {by} el {at}' },
  noConsent: { en: 'Not agreed', es: 'Sin autorizar' },
  giveConsent: { en: 'Agree…', es: 'Autorizar…' },
  consentText: {
    en: 'Runs could then send golds and held-out cases to {host}, and authors their drafts. Its owner could keep them or train on them. You can withdraw this at any time.',
    es: 'Las ejecuciones podrán enviar referencias y casos reservados a {host}, y los autores sus borradores. Su dueño podría guardar ese texto o entrenar con él. Puede retirar el permiso cuando quiera.',
  },
  withdraw: { en: 'Withdraw', es: 'Retirar' },
  keySaved: { en: 'Saved', es: 'Guardada' },
  forget: { en: 'Delete the key', es: 'Borrar la clave' },
})

export const judgeAids = definePhrases('judges.aids', {
  judge: { en: 'Model to ask', es: 'Modelo al que preguntar' },
  noJudge: {
    en: 'No judge may receive a gold yet. The committee agrees to it under Models › Consent and keys.',
    es: 'Ningún juez puede recibir aún una referencia. El comité lo autoriza en Modelos › Permisos y claves.',
  },
  tryRules: { en: 'Try the rules on a judge', es: 'Probar las reglas con un juez' },
  recommendation: {
    en: 'A recommendation that a model might give',
    es: 'Una recomendación que podría dar un modelo',
  },
  tryHint: {
    en: 'The judge gets this draft and its gold. Rules about what a response leaves out are not tried, and nothing is saved.',
    es: 'El juez recibe este borrador y su referencia. No se prueban las reglas sobre lo que una respuesta omite, y no se guarda nada.',
  },
  ask: { en: 'Ask the judge', es: 'Preguntar al juez' },
  noneTriggered: {
    en: 'The judge finds no automatic fail in it.',
    es: 'El juez no ve en ella ningún fallo automático.',
  },
  draftCase: { en: 'Ask a model for a draft', es: 'Pedir un borrador a un modelo' },
  failure: {
    en: 'The mistake that you have seen models make',
    es: 'El error que ha visto cometer a los modelos',
  },
  draftHint: {
    en: 'The draft is marked synthetic. Check every figure: it counts only once an expert approves it.',
    es: 'El borrador queda marcado como sintético. Compruebe cada cifra: solo cuenta cuando un experto lo aprueba.',
  },
  draft: { en: 'Write the draft', es: 'Redactar el borrador' },
})
