import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { osmark } from '../support/command'
import { startModelServer } from '../support/model-server'
import { WEIGHTED } from '../support/packs'
import { filesHolding } from '../support/secrets'
import { ULTRAFILTRATION } from '../support/ultrafiltration'
import { exportBundle, openBundlePanel } from './support/anonymizer'
import { approveCase, box, sendForReview, startCase, writeCase, writeGold } from './support/cases'
import { expect, expectAccessible, expectFinished, test } from './support/fixtures'
import { gradingOf } from './support/grading'
import { describeModel, proposeRun, runFinishes, saveModel, startRun } from './support/judges'
import { openPreview, openReleases, sign } from './support/releases'

async function importFile(app, name, path, value) {
  const file = join(app.folder(name), path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, JSON.stringify(value))
  await app.importFolders(app.folder(name))
}

/** Writes and approves a case, grades one answer to it, and opens the results. */
async function takeThrough(app, { family, answer, scores }) {
  await app.addMember({ id: 'R02', roles: ['author', 'reviewer', 'committee'] })
  const case_id = await writeCase(app, { gold: 'Causa raíz del fallo', family })
  await sendForReview(app)
  await app.switchTo('R02')
  await approveCase(app, case_id)
  const run = {
    subject_id: 'model',
    subject_version: '1',
    run_id: 'run-2026-01-01-001',
    timestamp_utc: '2026-01-01T00:00:00Z',
  }
  await importFile(app, 'answers', 'responses/v1.0/model/answer.json', {
    case_id,
    benchmark_version: 'v1.0',
    ...run,
    confidence: 80,
    ...answer,
  })
  const grading = gradingOf(app)
  await grading.start()
  await grading.grade({ scores })
  await app.goTo('Results')
  return app.page.getByRole('table', { name: 'Leaderboard' }).getByRole('row', { name: /^1 model/ })
}

test('a pack edited to eight families goes through authoring, grading and results', async ({
  launch,
}) => {
  const app = await launch()
  const { page } = app
  await app.createWorkspace()
  await app.goTo('Rubric')
  await app.button('Edit a copy').click()
  await page.getByRole('radio', { name: 'Families' }).check()
  for (const key of ['PUMP', 'INST', 'PRET']) {
    await app.button('Add to “Families”').click()
    await expect(app.button('Use this rubric')).toBeDisabled()
    await page.getByLabel('Key in the files').last().fill(key)
    for (const language of ['Spanish', 'English'])
      await page.getByLabel(`Name, in ${language}`).last().fill(`Family ${key}`)
  }
  await expect(page.getByText('The rubric is valid.')).toBeVisible()
  await expectAccessible(page)
  await app.button('Use this rubric').click()
  await expect(page.getByText('v1.0 now uses this rubric.')).toBeVisible()

  const answer = {
    main_hypothesis: 'Cavitación.',
    key_signals: ['Ruido.'],
    alternatives: [
      { hypothesis: 'Aire.', why_plausible: 'Ruido.', why_discardable: 'Sin burbujas.' },
    ],
    recommended_action: 'Parar.',
    requested_data: 'NPSH.',
    decision_change_condition: 'NPSH holgado.',
  }
  await expect(
    await takeThrough(app, { family: 'PUMP', answer, scores: [2, 2, 2, 1, 1, 1] }),
  ).toContainText('0.375')
  await expect(
    page.getByRole('table', { name: 'By family' }).getByRole('columnheader'),
  ).toHaveCount(9)
})

test('so does a pack with five weighted criteria on 0–100 @long', async ({ launch }) => {
  const app = await launch()
  await app.createWorkspace()
  await importFile(app, 'pack', 'osmark/pack.json', WEIGHTED)
  const answer = Object.fromEntries(WEIGHTED.criteria.map(({ key }) => [key, 'Fibras rotas.']))
  // 30 + 15 + 30 + 5 + 5 = 85 passes, and Q = 0.5 + 0.5 × 0.85.
  await expect(
    await takeThrough(app, { family: 'FIBR', answer, scores: [100, 75, 100, 50, 50] }),
  ).toContainText('0.925')
})

test('a pack for ultrafiltration brings its own sections, templates and prompts @long', async ({
  launch,
}) => {
  const server = await startModelServer()
  const app = await launch()
  const { page } = app
  await app.createWorkspace()
  page.setDefaultTimeout(30_000)
  await importFile(app, 'pack', 'osmark/pack.json', ULTRAFILTRATION)
  await app.addMember({ id: 'R02', roles: ['author', 'reviewer', 'committee'] })

  const id = await startCase(app, 'FIBR')
  await app.button(/template/i).click()
  await expect(box(app, /^Modules and raw water$/)).toHaveValue('A rack of ‹n› modules.')
  await box(app, /^Modules and raw water$/).fill('Bastidor de 40 módulos con agua superficial.')
  await page.getByLabel('Transmembrane pressure: Today').fill('6 bar')
  await page.getByLabel('Filtrate turbidity: Today').fill('0,9 NTU')
  await box(app, /^Backwash log$/).fill('- Día -2: el Sr. Paco Ruiz oye un golpe en el lavado.')
  await box(app, /^Integrity test$/).fill('Cae 0,4 bar en cinco minutos.')
  await page.getByRole('radio', { name: /^Synthetic/ }).check()
  await writeGold(app, 'Fibras partidas junto al encapsulado')
  await expect(page.getByText('Transmembrane pressure · Today')).toBeVisible()
  await expect(app.button('Calculators')).toHaveCount(0)
  await box(app, /^Modules and raw water$/).focus()
  await expectFinished(page, 'pack-editor')
  await page.getByLabel('Transmembrane pressure: Today').fill('0,6 bar')
  await app
    .button(/^Replace/)
    .first()
    .click()
  await expect(box(app, /^Backwash log$/)).not.toHaveValue(/Paco/)
  await sendForReview(app)
  await app.switchTo('R02')
  await approveCase(app, id)

  const model = { id: 'new-model', address: server.endpoint.base_url, model: 'model-1' }
  await saveModel(await describeModel(app, 'subject', model))
  await startRun(await proposeRun(app, 'new-model', 'Collect'))
  await runFinishes(app, 'Responses from new-model')
  await server.close()
  expect(server.calls[0].raw).toMatch(/You run hollow-fibre plants.*## backwash_log.*golpe/)

  const grading = gradingOf(app)
  await grading.goTo()
  await app.button(/^Start grading$/).click()
  await expect(page.getByRole('heading', { name: 'Backwash log' })).toBeVisible()
  await expectFinished(page, 'pack-briefing')
  await grading.grade({ scores: [100, 75, 100, 50, 50] })

  const bundle = await exportBundle(app, await openBundlePanel(app))
  await openReleases(app)
  await app.button(/^Waive…$/).click()
  await page
    .getByRole('listitem', { name: 'Responses scored twice' })
    .getByRole('textbox')
    .fill('A trial')
  await openPreview(app)
  const releases = app.folder('releases')
  await sign(app, releases, { keyFolder: app.folder('key') })
  expect(osmark('verify', join(releases, 'v1.0')).status).toBe(0)
  for (const folder of [bundle, join(releases, 'v1.0')]) {
    expect(readFileSync(join(folder, `cases/v1.0/${id}.md`), 'utf8')).toContain('## integrity_test')
    expect(filesHolding(folder, ['Paco', 'encapsulado'])).toEqual([])
  }
})
