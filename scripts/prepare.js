import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { installAndBuild, ROOT } from './setup.js'

// Installing from a git URL runs this script and no other, so it has to build. It also runs after
// every `npm ci` in a checkout, where a build would only be wasted.

/**
 * For a global install, npm passes `--global` on to the install in its temporary clone. That fetches
 * no dependency, and puts a link to the clone where the package is about to be unpacked.
 */
function undoGlobalLink() {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'osmark')
  if (!existsSync(place) || realpathSync(place) !== realpathSync(ROOT)) return
  unlinkSync(place)
  mkdirSync(place)
}

if (realpathSync(process.env.INIT_CWD ?? ROOT) !== realpathSync(ROOT)) {
  if (basename(ROOT).startsWith('git-clone')) undoGlobalLink()
  Object.assign(process.env, { npm_config_global: 'false', npm_config_location: 'project' })
  installAndBuild()
}
