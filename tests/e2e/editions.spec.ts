import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../support/command'
import { WEIGHTED } from '../support/packs'
import { expect, expectFinished, test } from './support/fixtures'
import { gradingOf } from './support/grading'
import { openReleases } from './support/releases'

test('an adopted edition keeps its figures, and grades a new model once the next has other criteria', async ({
  launch,
}) => {
  const app = await launch()
  const { page } = app
  const edition = page.getByLabel('Edition', { exact: true })
  const board = page.getByRole('table', { name: 'Leaderboard' })
  const folder = app.folder('benchmark')
  cpSync(join(ROOT, 'cases'), folder, { recursive: true })
  await app.createWorkspace()
  await app.importFolders(folder)

  await openReleases(app)
  await app.button('It is already published…').click()
  await page.getByLabel('Where it was published').fill('The benchmark’s site')
  await expectFinished(page, 'editions-adopt')
  await app.button('Adopt it').click()
  await expect(page.getByRole('article')).toContainText('Published before Osmark')
  await expectFinished(page, 'editions-adopted')
  await app.goTo('Results')
  await expect(page.getByText('These are the published figures of v1.0')).toBeVisible()
  await expect(board).toContainText('example-alpha')
  const published = await board.innerText()

  await edition.selectOption('New…')
  await page.getByLabel('Version').fill('v2.0')
  await expectFinished(page, 'editions-new')
  await app.button('Start it').click()
  await expect(edition).toHaveValue('v2.0')
  await expect(board).toBeHidden()
  writeFileSync(join(app.folder('pack/osmark'), 'pack.json'), JSON.stringify(WEIGHTED))
  await app.importFolders(app.folder('pack'))
  await app.goTo('Rubric')
  await expect(page.getByText('Criterion diagnosis').first()).toBeVisible()

  const answers = join(folder, 'responses/v1.0/example-alpha')
  const [first] = readdirSync(answers).sort()
  const answer = JSON.parse(readFileSync(join(answers, first), 'utf8'))
  const late = join(app.folder('late'), 'responses/v1.0/newcomer')
  mkdirSync(late, { recursive: true })
  writeFileSync(join(late, first), JSON.stringify({ ...answer, subject_id: 'newcomer' }))
  await app.importFolders(app.folder('late'))
  await app.goTo('Home')
  await expect(page.getByText(/for you in v1\.0/)).toBeVisible()
  await expectFinished(page, 'editions-elsewhere')
  await app.button('Go to v1.0').click()
  const grading = gradingOf(app)
  await grading.start()
  await grading.grade({ scores: [2, 2, 2, 2, 2, 2] })

  await app.goTo('Results')
  await expect(board).toHaveText(published, { useInnerText: true })
  await expectFinished(page, 'editions-published')
  await app.button('Include later work').click()
  await expect(page.getByText('These are not the published figures')).toBeVisible()
  await expect(board).toContainText('newcomer')
  await expectFinished(page, 'editions-later')
})
