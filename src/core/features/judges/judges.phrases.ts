import { definePhrases } from '#core/lib/text/message'

export const judgePhrases = definePhrases('judge', {
  badEndpoint: { en: '{where}: {field}: {reason}', es: '{where}: {field}: {reason}' },
  badAddress: {
    en: '{where}: the address (base_url) must begin with http:// or https://, and hold no password or “?”.',
    es: '{where}: la dirección (base_url) debe empezar por http:// o https://, y no llevar contraseña ni «?».',
  },
  noSuchEffort: {
    en: '{where}: {model} has no reasoning effort “{level}”. It has: {levels}.',
    es: '{where}: {model} no tiene el esfuerzo de razonamiento «{level}». Tiene: {levels}.',
  },
  noSuchEntry: {
    en: '{file} has no entry for {id}. It lists: {known}.',
    es: '{file} no tiene ninguna entrada para {id}. Contiene: {known}.',
  },
  personsId: {
    en: '{id} is, or looks like, a reviewer’s id. Give the judge another.',
    es: '{id} es, o parece, el identificador de un revisor. Dé otro al juez.',
  },
  badId: {
    en: 'An id takes 2 to 64 letters, digits and hyphens, with no spaces. A model’s is in lower case.',
    es: 'Un identificador lleva de 2 a 64 letras, cifras y guiones, sin espacios. El de un modelo va en minúsculas.',
  },
  idTaken: { en: '{id} is already on the list.', es: '{id} ya está en la lista.' },
  hasWork: {
    en: '{id} already has work in this workspace under the model {model}. Add the new model with a new id, so that the two are never mixed.',
    es: '{id} ya tiene trabajo en este espacio con el modelo {model}. Añada el modelo nuevo con otro identificador, para que nunca se mezclen.',
  },
  capNeedsPrices: {
    en: 'A spending cap needs the model’s two prices (input_price and output_price, per million tokens).',
    es: 'Un tope de gasto necesita los dos precios del modelo (input_price y output_price, por millón de tokens).',
  },
  badLimits: {
    en: 'Calls at once must be from 1 to 64, attempts from 1 to 100, and the wait and the cap above zero.',
    es: 'Las llamadas a la vez deben ser de 1 a 64, los intentos de 1 a 100, y la espera y el tope mayores que cero.',
  },
  badRuns: {
    en: 'Runs per case must be from 1 to {most}.',
    es: 'Las ejecuciones por caso deben ser de 1 a {most}.',
  },
  nothingToDo: {
    en: '{kind, select, collect {There is no finished case left to ask about.} other {There is no response to score. A judge needs responses to cases that have a finished gold.}}',
    es: '{kind, select, collect {No queda ningún caso terminado por el que preguntar.} other {No hay ninguna respuesta que calificar. Un juez necesita respuestas a casos con la referencia terminada.}}',
  },
  changedSince: {
    en: 'The model, its settings or the rubric have changed since this run began, and one run must not mix them. Start a new run.',
    es: 'El modelo, sus ajustes o la rúbrica han cambiado desde que empezó esta ejecución, y una ejecución no debe mezclarlos. Inicie otra.',
  },
  runningElsewhere: {
    en: 'Another laptop has an unfinished run of {id} with these calls. Wait for it, or resume that run here, so that nothing is paid for twice.',
    es: 'Otro portátil tiene sin terminar una ejecución de {id} con estas llamadas. Espere a que acabe, o reanúdela aquí, para no pagar nada dos veces.',
  },
  elsewhere: {
    en: 'It is another laptop’s, and may be running there. Resuming it here stops it there, once the two have synced.',
    es: 'Es de otro portátil, y puede que allí siga en marcha. Si la reanuda aquí, allí se detiene en cuanto se sincronicen.',
  },
  alreadyRunning: {
    en: '{id} has a run under way. Wait for it, or pause it.',
    es: '{id} tiene una ejecución en curso. Espere a que termine o póngala en pausa.',
  },
  noSuchRun: { en: 'That run no longer exists.', es: 'Esa ejecución ya no existe.' },
  changedPreview: {
    en: 'What would be sent has changed since you saw it. Look at it again.',
    es: 'Lo que se enviaría ha cambiado desde que lo vio. Revíselo de nuevo.',
  },
  blocked: { en: '{id}: {reason}', es: '{id}: {reason}' },
  failed: { en: '{reason} ({detail})', es: '{reason} ({detail})' },
  advised: { en: '{reason}. {advice}', es: '{reason}. {advice}' },
  tryAnother: {
    en: 'If it happens again, this model cannot do this work: try another.',
    es: 'Si se repite, este modelo no sirve para este trabajo: pruebe con otro.',
  },
  unsaved: {
    en: '{reason} The answers that were paid for are held until Osmark closes. Resume to save them.',
    es: '{reason} Las contestaciones ya pagadas se retienen hasta cerrar Osmark. Reanude para guardarlas.',
  },
  capReached: {
    en: 'Stopped: one more call could pass the spending cap. Raise the cap to go on.',
    es: 'Detenida: una llamada más podría superar el tope de gasto. Suba el tope para continuar.',
  },
  otherModel: {
    en: 'The server answered as {served}, but the pinned model is {pinned}.',
    es: 'El servidor respondió como {served}, pero el modelo fijado es {pinned}.',
  },
  misquotes: {
    en: '{count, plural, one {One scoring quotes} other {# scorings quote}} words that are not in the response: kept, and flagged for human review.',
    es: '{count, plural, one {Una calificación cita} other {# calificaciones citan}} palabras que no están en la respuesta: se conservan, señaladas para revisión humana.',
  },
  exploratory: {
    en: 'No validation plan names this judge as it now stands, so its report will be exploratory.',
    es: 'Ningún plan de validación nombra a este juez tal como está ahora, así que su informe será exploratorio.',
  },
  draftNote: {
    en: 'Synthetic draft, written by the model {model}. No expert has validated it.',
    es: 'Borrador sintético, escrito por el modelo {model}. Ningún experto lo ha validado.',
  },
  draftColumns: {
    en: 'Variable|Now|Baseline|Trend',
    es: 'Variable|Valor actual|Línea base|Tendencia',
  },
})

export const failurePhrases = definePhrases('judge.failure', {
  unreachable: { en: 'The server could not be reached', es: 'No se pudo conectar con el servidor' },
  timeout: { en: 'The server did not answer in time', es: 'El servidor no respondió a tiempo' },
  interrupted: {
    en: 'Osmark was closed before the answer came. Its cost is an estimate',
    es: 'Osmark se cerró antes de recibir la contestación. Su coste es una estimación',
  },
  dropped: {
    en: 'The reply broke off on its way',
    es: 'La contestación se interrumpió por el camino',
  },
  proxy: { en: 'The proxy did not let the call through', es: 'El proxy no dejó pasar la llamada' },
  certificate: {
    en: 'The server’s certificate is not trusted',
    es: 'El certificado del servidor no es de confianza',
  },
  ourLimit: {
    en: 'The reply reached the length that it was allowed, which does not count against the model',
    es: 'La contestación agotó la longitud permitida, lo que no cuenta contra el modelo',
  },
  promptCut: {
    en: 'The server could not take in the whole prompt',
    es: 'El servidor no pudo leer las instrucciones enteras',
  },
  rateLimited: {
    en: 'The server asked to slow down, or the quota is spent',
    es: 'El servidor pidió ir más despacio, o se agotó la cuota',
  },
  serverError: { en: 'The server failed', es: 'El servidor falló' },
  garbled: {
    en: 'What came back is not an answer of this kind of service',
    es: 'Lo recibido no es una respuesta de este tipo de servicio',
  },
  unauthorized: {
    en: 'The server did not accept the key or the account',
    es: 'El servidor no aceptó la clave o la cuenta',
  },
  notFound: {
    en: 'The server does not know that address or model',
    es: 'El servidor no conoce esa dirección o ese modelo',
  },
  redirected: {
    en: 'The server pointed to another address, which is never followed',
    es: 'El servidor remitió a otra dirección, que nunca se sigue',
  },
  rejected: { en: 'The server turned the request down', es: 'El servidor rechazó la petición' },
  cut: { en: 'The reply was cut short', es: 'La contestación llegó cortada' },
  refused: { en: 'The model refused', es: 'El modelo se negó' },
  notJson: {
    en: 'The reply is not in the form asked for',
    es: 'La contestación no tiene la forma pedida',
  },
  conflicting: {
    en: 'The reply gives two different answers',
    es: 'La contestación da dos resultados distintos',
  },
  noSafetyAnswer: {
    en: 'The reply says nothing of auto-fails',
    es: 'La contestación no dice nada de los fallos automáticos',
  },
  invalid: {
    en: 'A field of the reply is missing or out of range',
    es: 'Un campo de la contestación falta o está fuera de rango',
  },
})

export const advicePhrases = definePhrases('judge.advice', {
  unreachable: {
    en: 'Check the address and your connection. In a company, you may need its proxy: see Models › Consent and keys › Company network.',
    es: 'Compruebe la dirección y su conexión. En una empresa puede hacer falta su proxy: vea Modelos › Permisos y claves › Red de la empresa.',
  },
  proxy: {
    en: 'Check its address, user and password under Models › Consent and keys › Company network, or in HTTPS_PROXY for a command.',
    es: 'Compruebe su dirección, usuario y contraseña en Modelos › Permisos y claves › Red de la empresa, o en HTTPS_PROXY para una orden.',
  },
  certificate: {
    en: 'If your company inspects connections, add its certificate under Models › Consent and keys › Company network, or in NODE_EXTRA_CA_CERTS for a command.',
    es: 'Si su empresa inspecciona las conexiones, añada su certificado en Modelos › Permisos y claves › Red de la empresa, o en NODE_EXTRA_CA_CERTS para una orden.',
  },
  dropped: { en: 'Check your connection, and resume.', es: 'Compruebe su conexión y reanude.' },
  ourLimit: {
    en: 'Raise the longest reply (max_tokens) in the model’s settings, or a local server’s context, and resume.',
    es: 'Suba la contestación máxima (max_tokens) en los ajustes del modelo, o el contexto de un servidor local, y reanude.',
  },
  promptCut: {
    en: 'Raise its context to 32,768 tokens, and resume. In Ollama that is Settings › Context length, or OLLAMA_CONTEXT_LENGTH; in llama.cpp, -c.',
    es: 'Suba su contexto a 32.768 tokens y reanude. En Ollama está en Settings › Context length, o en OLLAMA_CONTEXT_LENGTH; en llama.cpp, en -c.',
  },
  timeout: {
    en: 'Try again later, or allow a longer wait.',
    es: 'Inténtelo más tarde, o permita una espera mayor.',
  },
  rateLimited: {
    en: 'Check the account’s balance, and try again later with fewer calls at once.',
    es: 'Compruebe el saldo de la cuenta e inténtelo más tarde con menos llamadas a la vez.',
  },
  serverError: { en: 'Try again later.', es: 'Inténtelo más tarde.' },
  garbled: {
    en: 'Check the provider and the address.',
    es: 'Compruebe el proveedor y la dirección.',
  },
  unauthorized: {
    en: 'Copy the access key again from the provider.',
    es: 'Vuelva a copiar la clave de acceso del proveedor.',
  },
  notFound: {
    en: 'Check the model’s name and the address, which often ends in /v1.',
    es: 'Compruebe el nombre del modelo y la dirección, que suele terminar en /v1.',
  },
  redirected: {
    en: 'Ask the provider for its exact address.',
    es: 'Pida al proveedor su dirección exacta.',
  },
  rejected: {
    en: 'Check the model’s name and settings.',
    es: 'Compruebe el nombre y los ajustes del modelo.',
  },
  cut: { en: 'Allow a longer reply.', es: 'Permita una contestación más larga.' },
})

export const networkPhrases = definePhrases('judge.network', {
  badProxy: {
    en: 'Give the proxy as a name and a port, such as proxy.example.com:8080. The address of a script (.pac) will not do.',
    es: 'Indique el proxy con su nombre y su puerto, como proxy.example.com:8080. No sirve la dirección de un script (.pac).',
  },
  notACertificate: {
    en: 'This is not a certificate. Ask for one that ends in .cer, .crt or .pem.',
    es: 'Esto no es un certificado. Pida uno que termine en .cer, .crt o .pem.',
  },
})

export const judgeCommandPhrases = definePhrases('judge.command', {
  size: {
    en: '{id}: {calls, plural, one {# call} other {# calls}} to {model} at {host}, about {input, number} tokens in and {output, number} out. {done, plural, =0 {} other {Already done: #.}}',
    es: '{id}: {calls, plural, one {# llamada} other {# llamadas}} a {model} en {host}, unos {input, number} tokens de entrada y {output, number} de salida. {done, plural, =0 {} other {Ya hechas: #.}}',
  },
  estimate: {
    en: 'Estimated cost: {cost}, or {atLimit} if every reply runs to the token limit. Retries come on top.',
    es: 'Coste estimado: {cost}, o {atLimit} si cada contestación agota el límite de tokens. Los reintentos van aparte.',
  },
  plan: { en: 'Validation plan {hash}', es: 'Plan de validación {hash}' },
  progress: { en: '{id}: {done} of {total}', es: '{id}: {done} de {total}' },
  pausing: {
    en: 'Pausing once the calls under way end. Run the same command to go on.',
    es: 'Se pausará cuando terminen las llamadas en curso. Repita la misma orden para continuar.',
  },
  summary: {
    en: '{id}: {valid} of {total} valid, {errors} with errors, {open} still open. {attempts} attempts, {failed} failed; {input, number} tokens in and {output, number} out.',
    es: '{id}: {valid} de {total} válidas, {errors} con error, {open} pendientes. {attempts} intentos, {failed} fallidos; {input, number} tokens de entrada y {output, number} de salida.',
  },
  cost: {
    en: 'Cost: {cost}, of which {wasted} on failed attempts.',
    es: 'Coste: {cost}, del que {wasted} fue en intentos fallidos.',
  },
  unfinished: {
    en: 'The run is not finished. Run the same command to go on.',
    es: 'La ejecución no ha terminado. Repita la misma orden para continuar.',
  },
  rescued: {
    en: 'A paid answer could not be saved, and is printed instead. Add that line to {path} before you go on.',
    es: 'No se pudo guardar una contestación ya pagada, y se imprime en su lugar. Añada esa línea a {path} antes de continuar.',
  },
  moreAttempts: {
    en: 'An error is missing data, never a score. To ask for those again, raise --attempts above {attempts}.',
    es: 'Un error es un dato ausente, nunca una puntuación. Para volver a pedirlas, suba --attempts por encima de {attempts}.',
  },
  needConsent: {
    en: 'Nothing was sent. {kind, select, collect {Held-out cases} other {Golds}} would go to {host}, which could keep them or pass them on: {cases}. See what would be sent with --dry-run, then agree with --send-golds-to {host}.',
    es: 'No se ha enviado nada. {kind, select, collect {Irían casos reservados} other {Irían referencias}} a {host}, que podría guardar o reenviar ese texto: {cases}. Vea lo que se enviaría con --dry-run y autorícelo con --send-golds-to {host}.',
  },
  needWaiver: {
    en: 'Nothing was sent. These cases have open identifiers: {cases}. See them with “osmark scan”, and replace them or accept them with --waive REASON.',
    es: 'No se ha enviado nada. Estos casos tienen identificadores pendientes: {cases}. Véalos con «osmark scan» y sustitúyalos, o acéptelos con --waive MOTIVO.',
  },
  noKey: {
    en: 'The environment variable {name} is not set. It should hold the key for {host}.',
    es: 'La variable de entorno {name} no está definida. Debería contener la clave de {host}.',
  },
  notAVariable: {
    en: '{id}: api_key_env must be the name of an environment variable, never the key itself.',
    es: '{id}: api_key_env debe ser el nombre de una variable de entorno, nunca la clave.',
  },
  otherRun: {
    en: '{path} holds a run with another model, other settings or another rubric. A new run needs a new --out.',
    es: '{path} contiene una ejecución con otro modelo, otros ajustes u otra rúbrica. Una ejecución nueva necesita otro --out.',
  },
  notAFolder: {
    en: '--out must be a folder, so that a run can be resumed.',
    es: '--out debe ser una carpeta, para que una ejecución pueda reanudarse.',
  },
  outdated: {
    en: '{count, plural, one {One finished call was} other {# finished calls were}} made before a case, gold or response changed, and not made again. A new run needs a new --out.',
    es: '{count, plural, one {Una llamada terminada es anterior} other {# llamadas terminadas son anteriores}} a un cambio en un caso, una referencia o una respuesta, y no se han repetido. Una ejecución nueva necesita otro --out.',
  },
  alreadyThere: {
    en: '{count, plural, one {One scoring} other {# scorings}} by {id} from elsewhere already in {out}: left as found.',
    es: 'En {out} ya hay {count, plural, one {una calificación} other {# calificaciones}} de {id} de otra procedencia: no se tocan.',
  },
  answered: {
    en: '{id} has already answered {count, plural, one {one of these calls, which is} other {# of these calls, which are}} left out. To pay for a second run, add --again.',
    es: '{id} ya ha contestado a {count, plural, one {una de estas llamadas, que se omite} other {# de estas llamadas, que se omiten}}. Para pagar una segunda ejecución, añada --again.',
  },
  closing: {
    en: 'Osmark will end once {count, plural, one {the call under way, which is paid for, is} other {the # calls under way, which are paid for, are}} saved. Ctrl+C ends it now.',
    es: 'Osmark terminará al guardar {count, plural, one {la llamada en curso, ya pagada} other {las # llamadas en curso, ya pagadas}}. Ctrl+C lo cierra ahora.',
  },
  scoredBefore: {
    en: 'The input already has scorings by {id}. This is a new run: laid over the benchmark, it stands beside them, and “osmark check” says which counts.',
    es: 'La entrada ya tiene calificaciones de {id}. Esta es una ejecución nueva: al superponerla se conserva junto a aquellas, y «osmark check» dice cuál cuenta.',
  },
  register: {
    en: '{id} is not in subjects/registry.yaml under this version. Its entry is ready in {path}.',
    es: '{id} no figura en subjects/registry.yaml con esta versión. Su entrada está preparada en {path}.',
  },
  noSuchCase: { en: '{version} has no case {id}.', es: '{version} no tiene ningún caso {id}.' },
})
