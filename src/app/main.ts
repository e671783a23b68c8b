import '@fontsource-variable/inter/wght.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/layout.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { adoptToken } from './host/transport'
import { createAppRouter } from './router'
import { translateFormMessages } from './shell/form-messages'
import { forbidFormMemory } from './shell/no-form-memory'
import { showFailure } from './ui/toasts'

adoptToken()
forbidFormMemory()
translateFormMessages()
const router = createAppRouter()
const app = createApp(App).use(createPinia()).use(router)
// A handler that fails without catching still tells the user, in words.
app.config.errorHandler = showFailure
router.onError(showFailure)
app.mount('#app')
