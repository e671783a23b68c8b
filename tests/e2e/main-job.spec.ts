import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { osmark } from '../support/command'
import { filesHolding, goldSentences } from '../support/secrets'
import { hasShared, MODEL_LABELLED, PUBLIC } from '../support/shared'
import { exportReport, openAgreement } from './support/agreement'
import { addGlossaryName, exportBundle, openBundlePanel } from './support/anonymizer'
import { approveCase, sendForReview, showView, writeCase } from './support/cases'
import { expect, expectAccessible, test } from './support/fixtures'
import { gradingOf } from './support/grading'
import { assignWork } from './support/packets'

const GOLD = 'Biopelícula madura en los espaciadores de la primera etapa'

test('from a new workspace to the bundle and the report, on the published benchmark', async ({
  launch,
}) => {
  test.skip(!hasShared, 'The shared data is not here')
  const app = await launch()
  const { page } = app
  const grading = gradingOf(app)

  await test.step('1. a workspace and its members', async () => {
    await expectAccessible(page)
    expect(await app.createWorkspace()).toMatch(/^AGE-SECRET-KEY-1/)
    await app.addMember({ id: 'R02', roles: ['author', 'reviewer'] })
    await app.addMember({ id: 'R03', roles: ['reviewer'] })
  })

  await test.step('2. import, and again', async () => {
    await app.importFolders(PUBLIC, MODEL_LABELLED)
    await app.previewImport(PUBLIC)
    await expect(page.getByRole('row', { name: /^Responses/ }).getByRole('cell')).toHaveText([
      '0',
      '279',
      '0',
    ])
    await expect(page.getByText('Nothing here is new')).toBeVisible()
  })

  await test.step('5. the leaderboard', async () => {
    await app.goTo('Results')
    const row = (table, subject) =>
      page.getByRole('table', { name: table }).getByRole('row', { name: subject })
    await expect(row('Leaderboard', 'claude-opus-4-7')).toContainText(
      /0\.911.*11\.03\s*0\.036\s*0\.170\s*Eligible/,
    )
    await expect(row('Leaderboard', 'claude-haiku-4-5')).toContainText('Disqualified')
    await expect(row('By family', 'claude-haiku-4-5')).toContainText('5/9')
  })

  await test.step('6. the judge’s report', async () => {
    await openAgreement(app)
    await expect(
      page.getByText(/71% of verdicts overall, but on 45% for gpt-3-5-turbo/),
    ).toBeVisible()
    const html = readFileSync(join(await exportReport(app), 'report.html'), 'utf8')
    expect(html).toMatch(/did not catch 1 of 8/)
    expect(html).not.toMatch(/(src|href)="(?!#|data:)/)
  })

  await test.step('3. a case is written, and approved by another member', async () => {
    const id = await writeCase(app, { gold: GOLD })
    await showView(app, 'Source')
    await expect(
      page
        .locator('.monaco-editor')
        .getByText('Jefe de turno')
        .or(page.locator('.monaco-editor').getByText('plant_context'))
        .first(),
    ).toBeVisible()
    await sendForReview(app)
    await expect(app.button(/^Approve$/).and(page.locator(':enabled'))).toHaveCount(0)
    await app.switchTo('R02')
    await approveCase(app, id)
  })

  await test.step('4. two reviewers grade blind', async () => {
    const subjects = new RegExp(readdirSync(join(PUBLIC, 'scoring/v1.0')).join('|'))
    await app.switchTo('C01')
    await assignWork(app, { without: ['C01'], most: 1 })
    for (const reviewer of ['R02', 'R03']) {
      await app.switchTo(reviewer)
      await grading.start()
      await grading.fill({ scores: [2, 2, 1, 1, 1, 1], why: `Said by ${reviewer}` })
      await expect(grading.total).toContainText(/8\s*\/\s*12.*Conditional/s)
      expect(await page.content()).not.toMatch(subjects)
      expect(await page.content()).not.toMatch(reviewer === 'R03' ? /R01|R02/ : /R01/)
      await grading.submit()
    }
    await app.switchTo('C01')
    await app.goTo('Home')
    await expect(page.getByText('279 scored, 2 of them twice')).toBeVisible()
    await expect(page.getByText('Not validated yet')).toBeVisible()
    await expect(page.getByText(/\d+ disagreements on safety/)).toBeVisible()
  })

  await test.step('7. the bundle, and the whole benchmark', async () => {
    await addGlossaryName(app, 'Campo de Cartagena')
    const bundle = await exportBundle(app, await openBundlePanel(app))
    expect(readdirSync(join(bundle, 'cases/v1.0'))).toHaveLength(32)
    expect(
      filesHolding(bundle, [
        GOLD,
        'Cartagena',
        'Almería',
        '2026-04-25',
        ...goldSentences(MODEL_LABELLED),
      ]),
    ).toEqual([])

    const out = app.folder('whole')
    await app.goTo('Files')
    await page.getByRole('radio', { name: 'Export' }).check()
    await expect(app.button('Export as a folder')).toBeDisabled()
    await page.getByLabel('I understand that these files are private').check()
    await app.pick(() => app.button('Export as a folder').click(), out)
    await expect(
      page.getByRole('region', { name: 'The whole benchmark' }).getByRole('status'),
    ).toBeVisible()
    expect(osmark('check', out).stderr).toContain(
      '32 cases, 32 golds, 279 responses, 281 human scorings, 279 judges’ scorings. No errors',
    )
    expect(filesHolding(out, [GOLD])).toHaveLength(1)
  })

  await test.step('no gold is in the workspace, its backup or the browser profile', async () => {
    await app.close()
    for (const folder of ['Osmark', 'backup', '.osmark'])
      expect(
        filesHolding(join(app.home, folder), [GOLD, ...goldSentences(MODEL_LABELLED)]),
      ).toEqual([])
  })
})
