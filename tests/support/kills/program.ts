import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { serve } from '../command'

/** The built program, started for the user whose home is `home`, and called as its page calls it. */
export async function startProgram(home) {
  const { address, stop } = await serve(home)
  const { origin, searchParams } = new URL(address)
  const headers = { Authorization: `Bearer ${searchParams.get('token')}` }

  const program = {
    /** How many records the journal had at the last reply. */
    records: 0,
    stop,
    pick: (path, kind = 'folder') => program.call('paths.pick', path, kind),

    async call(name, ...args) {
      const [area, method] = name.split('.')
      const body = JSON.stringify({ area, method, args })
      // Under Wine, `fetch` fails on asking for a connection that is kept alive.
      const asked = request(`${origin}/host/call`, { method: 'POST', headers, agent: false })
      const [response] = await once(asked.end(body), 'response')
      const { value, refusal, revision } = await json(response)
      program.records = revision
      if (refusal) throw Object.assign(new Error(`${name}: ${refusal.code}`), { refusal })
      return value
    },

    async open(folder, member, passphrase = '') {
      await program.call('workspace.select', await program.pick(folder))
      await program.call('workspace.unlock', member, passphrase)
    },
  }
  return program
}
