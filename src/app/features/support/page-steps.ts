import { Dexie } from 'dexie'
import { traceOf } from '#core/lib/trace'
import type { Checked } from '#host/contract/support'
import { loadMonaco } from '#app/features/authoring/monaco/load'

const TEXT = 'Ósmosis'

const steps = {
  async editor() {
    const { editor } = await loadMonaco()
    const widget = editor.create(document.createElement('div'), { value: TEXT })
    const shown = widget.getValue()
    widget.dispose()
    return shown
  },
  async index() {
    const database = new Dexie('osmark-check')
    database.version(1).stores({ rows: '' })
    try {
      await database.table('rows').put(TEXT, 1)
      database.close()
      await database.open()
      return await database.table<string>('rows').get(1)
    } finally {
      await database.delete()
    }
  },
}

/** The parts of the check that only the window can try. */
export function pageSteps(): Promise<Checked[]> {
  return Promise.all(
    (['editor', 'index'] as const).map(async (step) => ({
      step,
      failure: await steps[step]().then(
        (text) => (text === TEXT ? undefined : 'Other text'),
        traceOf,
      ),
    })),
  )
}
