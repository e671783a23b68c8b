import { appendFileSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { RO_ANSWER, writeGradingFolder } from '../support/grading-folders'
import { PASSPHRASE } from './support/app'
import { sendForReview, writeCase } from './support/cases'
import { expect, expectFinished, test } from './support/fixtures'
import { gradingOf } from './support/grading'
import { assignWork, goToPackets, joinTeam, openPacket, saveWith } from './support/packets'
import { openPreview, openReleases, waiveAll } from './support/releases'
import { openOwnExample } from './support/storage'

// The dialogs, menus and passing states that neither the tour nor a user's journey checks.

/** Opens a dialog or a menu with its button, checks it, and closes it. */
async function checkOpened(app, button, name) {
  const opened = app.page.locator('dialog, :popover-open')
  await app.button(button).click()
  await opened.waitFor()
  await expectFinished(app.page, name)
  await app.page.keyboard.press('Escape')
  await expect(opened).toHaveCount(0)
}

/** Checks the screen once it shows `text`. */
async function checkWith({ page }, text, name) {
  await page.getByText(text).first().waitFor()
  await expectFinished(page, name)
}

test('the first screens, the lock and the shell’s menus are finished @long', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  await checkOpened(app, /^Help$/, 'welcome-help')
  await app.button(/^Start a workspace/).click()
  await checkWith(app, 'Workspace name', 'create')
  // Electron has the system's own picker.
  if (page.url().startsWith('http')) {
    for (const name of ['Documents', 'OneDrive']) app.folder(name)
    const field = page.getByRole('group', { name: /Backup copy/ })
    await field.getByRole('button').click()
    await checkWith(app, /^\s*Documents\s*$/, 'picker')
    await app.dismiss()
  }
  await app.button(/^Back$/).click()
  await openOwnExample(app, join(app.home, 'committee'))

  await checkOpened(app, 'Member and settings', 'member-menu')
  await checkOpened(app, /^More$/, 'more-menu')
  await app.button('Member and settings').click()
  await checkOpened(app, /^About/, 'about')
  for (const height of [700, 620, 470]) {
    await page.setViewportSize({ width: 1100, height })
    await expect(app.button('Member and settings')).toBeInViewport({ ratio: 1 })
    await expectFinished(page, `rail-${height}`)
  }
  await page.setViewportSize({ width: 1366, height: 768 })

  await openReleases(app, 'Keys and archive')
  await checkOpened(app, 'Make my key', 'new-key')
  await app.goTo('Backups')
  await app.pick(() => app.button('Choose a folder').click(), app.folder('usb'))
  await app
    .button(/^Restore /)
    .first()
    .waitFor()
  await expectFinished(page, 'backups')
  await app.button('Change my passphrase').click()
  for (const field of await page.locator('[type=password]').all())
    await field.fill('not the right one')
  await app.button(/^Save$/).click()
  await page.getByRole('dialog').getByRole('alert').waitFor()
  await expectFinished(page, 'passphrase-refused')
  await app.dismiss()
  await app.button('Replace the recovery key').click()
  await page.getByLabel('Current passphrase').fill(PASSPHRASE)
  await expectFinished(page, 'replace-key')
  await app.button('Make a new key').click()
  await checkWith(app, 'Keep this recovery key', 'recovery-key')
  await page.getByRole('checkbox').check()
  await app.button('Continue').click()

  await app
    .button(/^Restore /)
    .first()
    .click()
  await checkWith(app, 'Back to the present', 'earlier-copy')
  await app.button('Back to the present').click()
  await app.unlock('R04')

  renameSync(join(app.home, 'committee'), join(app.home, 'away'))
  await checkWith(app, 'Nothing can be saved', 'folder-away')
  renameSync(join(app.home, 'away'), join(app.home, 'committee'))
  await expect(page.getByText('Nothing can be saved')).toBeHidden()

  await page.clock.setSystemTime(Date.now() + 3_600_000)
  await page.keyboard.press('Shift')
  await expect(page.getByLabel('Passphrase', { exact: true })).toBeFocused()
  await checkWith(app, 'Locked while you were away', 'idle-lock')
  await app.button('I forgot my passphrase').click()
  await checkWith(app, 'New passphrase', 'forgot')
  await app.button('Another workspace').click()
  await checkWith(app, 'Recent', 'recent')
  await app.pick(() => app.button(/^Open a workspace/).click(), app.folder('usb'))
  await checkWith(app, 'This is a backup copy', 'restore-offer')
  await app.button('Restore on this laptop').click()
  await page.getByText('Restored.').waitFor()
  await app.unlock('R04')
  await app.goTo('Team')
  await checkOpened(app, 'Add a member', 'add-member')
})

test('grading’s dialogs and pauses are finished @long', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  const { keyboard } = page
  const grading = gradingOf(app)
  await app.openExample()
  await grading.goTo()
  await app.button('Start grading').click()
  await page.getByRole('heading', { name: /^Read case/ }).waitFor()
  await keyboard.press('Enter')
  await checkWith(app, 'Show the response', 'briefing-gold')
  await keyboard.press('Enter')
  await grading.desk.waitFor()
  await checkOpened(app, /gold G$/, 'whole-gold')
  await app.button('Contest the gold').click()
  await page
    .getByLabel('What is wrong with the gold?')
    .fill('It leaves out the flush before the restart.')
  await expectFinished(page, 'flag-dialog')
  await keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await grading.arrowTo('main_hypothesis')
  await grading.fill()
  for (const key of ['f', '1']) await keyboard.press(key)
  await page.locator('textarea:focus').waitFor()
  await keyboard.press('Control+Enter')
  await page.getByRole('alert').waitFor()
  await expectFinished(page, 'desk-gaps')
  await grading.arrowTo(':fails')
  await keyboard.press('1')
  await grading.submit()
  for (let left = 5; left; left--) await grading.grade()
  await checkWith(app, 'Your queue is done', 'queue-done')

  await grading.goTo()
  await page.getByRole('radio', { name: 'Flags' }).waitFor()
  await keyboard.press('Alt+3')
  await checkWith(app, 'It leaves out the flush', 'flags')
})

test('the team’s and the packets’ dialogs and states are finished @long', async ({ launch }) => {
  const app = await launch()
  await app.openExample()
  await writeCase(app, { gold: 'Biofilm in the lead elements.' })
  await sendForReview(app)
  await app.goTo('Team')
  await checkOpened(app, 'Invite a remote member', 'invite')
  await checkOpened(app, 'Edit R01', 'edit-member')

  const remote = await launch()
  await joinTeam(app, remote, { id: 'R07' })
  await checkWith(remote, 'From the committee', 'member-post')
  await checkOpened(app, 'New keys for R07', 'new-keys')
  await assignWork(app, { task: 'calibrate', without: ['R01', 'R02', 'R03'] })
  await checkWith(app, 'Remote members do not have', 'assigned')
  await openPacket(remote, await saveWith(app, app.button('Save the packet')))
  await goToPackets(app)
  await app.pick(() => app.button('Choose the folder').click(), app.folder('shared'))
  await checkWith(app, 'Last checked', 'exchange-folder')

  await remote.goTo('Home')
  await checkWith(remote, 'calibration responses to grade', 'home-reviewer')
  await gradingOf(remote).start()
  await gradingOf(remote).grade()
  await gradingOf(remote).goTo()
  await checkWith(remote, 'Not sent yet: 1 scoring.', 'send-back')

  await app.goTo('Results')
  await checkWith(app, 'are left out here', 'hidden')
  const grading = gradingOf(app)
  await grading.start()
  await grading.fill()
  await app.page.keyboard.press('Control+Enter')
  await checkWith(app, /The committee: \d/, 'calibration')
})

test('the dialogs of Results and Releases are finished @long', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  const out = app.folder('releases')
  await app.openExample()
  await app.goTo('Results')
  await checkOpened(app, 'Export tables', 'export-tables')

  await openReleases(app)
  await checkOpened(app, 'Waive all', 'waive')
  await waiveAll(app, 'Cada hora de exposición añade un daño que ninguna limpieza repara')
  await openPreview(app)
  await checkWith(app, 'from the gold of', 'preview-leak')
  await app.dismiss()
  for (const reason of await page.getByLabel(/^Reason/).all()) await reason.fill('Only an example')
  await openPreview(app)
  await checkWith(app, 'proves nothing', 'preview')
  await app.button('Go on to sign').click()
  await app.choosePath('Folder of releases', out)
  await expectFinished(page, 'sign')
  await app.button('Sign and write').click()
  await page.getByRole('article').waitFor({ timeout: 60_000 })
  await checkOpened(app, 'Start the next edition', 'next-edition')
  await openReleases(app, 'Keys and archive')
  await checkOpened(app, 'Retire', 'retire-key')
  await openReleases(app, 'Verify')
  appendFileSync(join(out, 'v1.0/results/per_run.csv'), '\n')
  await app.pick(() => app.button('Choose its folder').click(), join(out, 'v1.0'))
  await checkWith(app, 'per_run.csv', 'verify-broken')
})

test('a pause, a dropped file and a damaged folder are finished @long', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  await app.createWorkspace()
  const answers = Array.from({ length: 13 }, () => RO_ANSWER)
  await app.importFolders(writeGradingFolder(app.folder('benchmark'), { answers }))
  await app.addMember({ id: 'R01', roles: ['reviewer'] })
  await assignWork(app, { without: ['C01'], most: 1 })
  await app.goTo('Home')
  await checkWith(app, '12 responses have no reviewer', 'home-unassigned')
  await assignWork(app, { without: ['C01'] })

  await app.switchTo('R01')
  const grading = gradingOf(app)
  await grading.start()
  for (let done = 0; done < 12; done++) await grading.grade()
  await checkWith(app, 'Time for a short break', 'pause')

  await page.evaluate(() => (location.hash = '#/packets'))
  await page.getByRole('heading', { level: 1, name: 'Packets' }).waitFor()
  await expectFinished(page, 'guest-packets')
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File(['Not a packet'], 'notes.txt'))
    const send = (name) =>
      document.body.dispatchEvent(new DragEvent(name, { dataTransfer, bubbles: true }))
    const held = setInterval(send, 50, 'dragover')
    window.letGo = () => (clearInterval(held), send('drop'))
  })
  await checkWith(app, 'Drop it to open it', 'drop')
  await page.evaluate('letGo()')
  await checkWith(app, 'notes.txt', 'not-a-packet')

  const { workspaces } = JSON.parse(readFileSync(join(app.home, '.osmark/settings.json'), 'utf8'))
  appendFileSync(join(workspaces[0].folder, 'journal/harmed.jnl'), 'Not a sealed line\n')
  await checkWith(app, 'Part of the saved work is damaged', 'damaged')
})

test('a new case’s dialog and a gold’s real date are finished @long', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  await app.openExample()
  await page.evaluate(() => (location.hash = '#/cases/new'))
  await page.getByRole('dialog').waitFor()
  await expectFinished(page, 'new-case')
  await app.dismiss()
  await writeCase(app, { gold: 'Biofilm in the lead elements since 3 October 2024.' })
  await page.getByText('It gives a real date').first().scrollIntoViewIfNeeded()
  await expectFinished(page, 'gold-date')
})
