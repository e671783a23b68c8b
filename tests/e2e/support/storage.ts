import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startProgram } from '../../support/kills/program'
import { quickKey } from '../../support/storage'
import { PASSPHRASE } from './app'

/** From the first screen, picks a workspace or a backup. */
const pickWorkspace = (app, folder) =>
  app.pick(() => app.button(/^(Open a workspace|Abrir un espacio de trabajo)/).click(), folder)

/** Opens as R04 a copy of the example in `folder`, with a passphrase that unlocks at once. */
export async function openOwnExample(app, folder) {
  await app.openExample()
  cpSync(join(app.home, '.osmark/example'), folder, { recursive: true })
  const { openKey, ...manifest } = JSON.parse(readFileSync(join(folder, 'workspace.json'), 'utf8'))
  const key = Buffer.from(openKey, 'base64')
  writeFileSync(join(folder, 'workspace.json'), JSON.stringify(manifest))
  writeFileSync(join(folder, 'keys/member-R04.age'), await quickKey(key, PASSPHRASE, 'R04'))
  await app.button(/Member and settings|Miembro y ajustes/).click()
  await app.button(/^(Close|Cerrar) .*(workspace|espacio)/).click()
  await pickWorkspace(app, folder)
  await app.unlock('R04')
  return key
}

/** R04 opens a case's draft on a laptop of its own. Returns the function that types there. */
export async function openDraftElsewhere(home, folder, caseKey) {
  const program = await startProgram(home)
  await program.open(folder, 'R04', PASSPHRASE)
  const draft = await program.call('drafts.load', `case/${caseKey}`)
  return async (plantContext) => {
    draft.content.document.plant_context = plantContext
    await program
      .call('drafts.save', `case/${caseKey}`, draft)
      .finally(() => program.stop('SIGKILL'))
  }
}
