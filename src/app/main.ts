import '@fontsource-variable/inter/wght.css'
import './ui/styles/tokens.css'
import './ui/styles/base.css'
import './ui/styles/controls.css'
import './ui/styles/layout.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { Refusal } from '#core/lib/text/problem'
import { traceOf } from '#core/lib/trace'
import App from './App.vue'
import { host } from './data/host/client'
import { adoptToken } from './data/host/transport'
import { createAppRouter } from './router'
import { translateFormMessages } from './shell/form-messages'
import { forbidFormMemory } from './shell/no-form-memory'
import { showFailure, unforeseen } from './ui/toasts'

const logError = (error: unknown) =>
  void host.support.logError(traceOf(error)).catch(() => undefined)
unforeseen.on(logError)
addEventListener('error', ({ error }) => error && logError(error))
addEventListener(
  'unhandledrejection',
  ({ reason }) => reason instanceof Refusal || logError(reason),
)

adoptToken()
forbidFormMemory()
translateFormMessages()
const router = createAppRouter()
const app = createApp(App).use(createPinia()).use(router)
// A handler that fails without catching still tells the user, in words.
app.config.errorHandler = showFailure
router.onError(showFailure)
app.mount('#app')
