import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'

export const PASSPHRASE = 'salmuera con espuma'

/** The steps that many journeys share, in either language. `window` comes from `windows.ts`. */
export function driverOf(window, home) {
  const { page } = window
  const button = (name) => page.getByRole('button', { name })
  const rail = page.getByRole('navigation', { name: /^(Sections|Secciones)$/ })
  const passphrase = page.getByLabel(/^(Passphrase|Frase de paso)$/)

  const app = {
    ...window,
    home,
    button,

    /** A new, empty folder on this laptop. */
    folder(name) {
      mkdirSync(join(home, name), { recursive: true })
      return join(home, name)
    },

    /** Fills in the field of a folder or a file. */
    choosePath: (field, path) =>
      app.pick(() => page.getByRole('group', { name: field }).getByRole('button').click(), path),

    /** Esc closes a dialog at once, but the page hears of it a frame later, and may move the focus then. */
    async dismiss() {
      const open = await page.locator('dialog').count()
      await page.keyboard.press('Escape')
      await expect(page.locator('dialog')).toHaveCount(open - 1)
    },

    async goTo(section) {
      const link = rail.getByRole('link', { name: section })
      const more = rail.getByRole('button', { name: /^(More|Más|Menu|Menú)$/ })
      await link.or(more).first().waitFor()
      if (!(await link.isVisible())) await more.click()
      await link.click()
    },

    async openExample() {
      await button(/Open the example|Abrir el ejemplo/).click()
      await expect(rail).toBeVisible()
    },

    /** Its founder has every role. Returns the recovery key. */
    async createWorkspace({ id = 'C01', name = 'Chair', backup = app.folder('backup') } = {}) {
      await button(/^(Start a workspace|Crear un espacio de trabajo)/).click()
      await page.getByLabel(/^(Your name|Su nombre)$/).fill(name)
      await page.getByLabel(/^(Your id|Su identificador)$/).fill(id)
      await passphrase.fill(PASSPHRASE)
      await page.getByLabel(/^(Repeat it|Repítala)$/).fill(PASSPHRASE)
      await app.choosePath(/Backup copy|Copia de seguridad/, backup)
      await button(/^(Create workspace|Crear el espacio de trabajo)$/).click()
      const recoveryKey = await page
        .getByLabel(/^(Recovery key|Clave de recuperación)$/)
        .innerText()
      await page.getByRole('checkbox').check()
      await button(/^(Continue|Continuar)$/).click()
      await expect(rail).toBeVisible()
      return recoveryKey
    },

    async addMember({ id, name = `Member ${id}`, roles }) {
      await app.goTo(/Team|Equipo/)
      await button(/^(Add a member|Añadir un miembro)$/).click()
      const dialog = page.getByRole('dialog')
      await dialog.getByLabel(/^(Name|Nombre)$/).fill(name)
      await dialog.getByLabel(/^(Id|Identificador)$/).fill(id)
      for (const role of ['author', 'reviewer', 'committee'])
        await dialog.locator(`input[value=${role}]`).setChecked(roles.includes(role))
      for (const field of await dialog.locator('input[type=password]').all())
        await field.fill(PASSPHRASE)
      await dialog.getByRole('button', { name: /^(Add|Añadir)$/ }).click()
      await expect(dialog).toBeHidden()
    },

    async unlock(id) {
      await page.getByLabel(/^(Member|Miembro)$/).selectOption(id)
      if (await passphrase.count()) await passphrase.fill(PASSPHRASE)
      await button(/^(Unlock|Desbloquear|Enter|Entrar)$/).click()
      await expect(rail.getByRole('button', { name: id })).toBeVisible()
    },

    async switchTo(id) {
      await rail.getByRole('button', { name: /Member and settings|Miembro y ajustes/ }).click()
      await button(/Lock or switch member|Bloquear o cambiar de miembro/).click()
      await app.unlock(id)
    },

    async previewImport(...folders) {
      await app.goTo(/Files|Archivos/)
      for (const folder of folders)
        await app.pick(() => button(/^(Add a folder|Añadir una carpeta)$/).click(), folder)
    },

    async importFolders(...folders) {
      await app.previewImport(...folders)
      await button(/^(Import|Importar) .*(item|elemento)/).click()
      await expect(page.getByText(/items? imported|elementos? importados?/)).toBeVisible()
    },
  }
  return app
}

/** Calls the Host from the window, as a screen would. `name` is like `index.since`. */
export async function callHost({ page }, name, ...args) {
  const [area, method] = name.split('.')
  const { value, refusal } = await page.evaluate(async (body) => {
    const headers = { Authorization: `Bearer ${localStorage.getItem('osmark.token')}` }
    return JSON.parse(await (await fetch('/host/call', { method: 'POST', headers, body })).text())
  }, JSON.stringify({ area, method, args }))
  if (refusal) throw new Error(`${name}: ${refusal.code}`)
  return value
}
