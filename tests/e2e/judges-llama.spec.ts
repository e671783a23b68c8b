import { cpSync, statSync } from 'node:fs'
import { hasLlama, startLlama, startRelay } from '../support/llama'
import { filesHolding } from '../support/secrets'
import { hasShared, MODEL_LABELLED, PROMPT, PUBLIC } from '../support/shared'
import { reportIsComplete } from './support/agreement'
import { expect, test } from './support/fixtures'
import {
  agreeToSend,
  describeModel,
  openJudges,
  proposeRun,
  runFinishes,
  saveModel,
  startRun,
  waive,
} from './support/judges'

const KEY = 'key-for-llama-server'

/** Two published cases with their stand-in golds, and two models' responses with human scorings. */
function copyFewResponses(folder) {
  const wanted =
    /(?:cases|golds|(?:responses|scoring)[/\\]v1\.0[/\\]gpt-(?:5-5|3-5-turbo)(?=[/\\])).*RO-(?:FOUL|OXID)-001|subjects.registry/
  for (const source of [PUBLIC, MODEL_LABELLED])
    cpSync(source, folder, {
      recursive: true,
      filter: (path) => statSync(path).isDirectory() || wanted.test(path),
    })
  return folder
}

const servers = []
test.afterEach(() => servers.splice(0).forEach((server) => server.close()))
test.skip(!hasLlama || !hasShared, 'skipped: it needs llama-server and the shared data')

test('a real llama.cpp server answers and judges, survives a kill, and is not validated', async ({
  launch,
}) => {
  let app = await launch({ tolerate: /Failed to load resource/ })
  const llama = await startLlama(app.folder('llama'), KEY)
  servers.push(llama)
  // So that the kill falls on a known call, and the calls can be counted.
  const relay = await startRelay(llama.origin, (count) => count === 3)
  servers.push(relay)
  await app.createWorkspace()
  await app.importFolders(copyFewResponses(app.folder('benchmark')), PROMPT)

  const form = await describeModel(app, 'subject', {
    id: 'random',
    address: `${llama.origin}/v1`,
    model: 'random-1',
    key: 'not-the-right-key',
  })
  await app.button('Test connection').click()
  await expect(form.getByRole('alert')).toContainText('did not accept the key')
  await form.getByLabel('Access key', { exact: true }).fill(KEY)
  await app.button('Test connection').click()
  await expect(form.getByRole('status')).toContainText('It works: random-1')
  await saveModel(form)
  const collecting = await proposeRun(app, 'random', 'Collect')
  await waive(collecting)
  await startRun(collecting)
  await expect(await runFinishes(app, 'Responses from random')).toContainText('2 of 2 valid')

  await saveModel(
    await describeModel(app, 'judge', {
      id: 'J01',
      address: `${relay.origin}/v1`,
      model: 'random-1',
      key: KEY,
    }),
  )
  const proposal = await proposeRun(app, 'J01', 'Score')
  await agreeToSend(app)
  await waive(proposal)
  await proposal.getByText('If the server is slow').click()
  await proposal.getByLabel('Calls at once').fill('1')
  await startRun(proposal)
  await expect.poll(() => relay.calls.length, { timeout: 120_000 }).toBe(3)
  await app.kill()

  app = await launch({ home: app.home })
  await app.unlock('C01')
  await openJudges(app)
  await expect(app.page.getByRole('region', { name: 'Scoring by J01' })).toContainText(
    '2 of 6 valid',
  )
  await app.button('Resume').click()
  await startRun(app.page.getByRole('dialog'))
  const card = await runFinishes(app, 'Scoring by J01')
  await expect(card).toContainText('6 of 6 valid')
  // Only the call that the kill cut off was made twice.
  expect(relay.calls.map((call) => relay.calls.indexOf(call))).toEqual([0, 1, 2, 2, 4, 5, 6])

  await card.getByRole('link', { name: 'See the report' }).click()
  await reportIsComplete(app)
  await expect(app.page.getByText(/The panel is not validated/)).toBeVisible()
  expect(filesHolding(app.home, [KEY])).toEqual([])
})
