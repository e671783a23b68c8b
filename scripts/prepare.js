import { resolve } from 'node:path'
import { installAndBuild, ROOT } from './setup.js'

// Installing from a git URL runs this script and no other, so it has to build. It also runs after
// every `npm ci` in a checkout, where a build would only be wasted.
if (resolve(process.env.INIT_CWD ?? ROOT) !== resolve(ROOT)) installAndBuild()
