import { execFileSync, spawn } from 'node:child_process'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { findProgram } from './command'
import { freePort, listening } from './ports'
import { shared } from './shared'

const PROGRAM = findProgram('llama-server', 'OSMARK_LLAMA_SERVER')

/** The journey that needs llama.cpp is skipped without it, except in CI, where it must run. */
export const hasLlama = !!PROGRAM
if (!hasLlama && process.env.CI) throw new Error('CI needs llama-server: set OSMARK_LLAMA_SERVER')

/** A real llama.cpp server on loopback, with a tiny model of random weights called `random-1`. */
export async function startLlama(folder, key) {
  const model = join(folder, 'random.gguf')
  execFileSync(process.execPath, [shared('tools/random-gguf.mjs'), model])
  const port = await freePort()
  const flags = '--host 127.0.0.1 --offline --no-webui --chat-template chatml -c 32768 -np 1 -t 1'
  const child = spawn(
    PROGRAM,
    ['-m', model, '--port', port, '--api-key', key, '--alias', 'random-1', ...flags.split(' ')],
    { stdio: 'ignore' },
  )
  const origin = `http://127.0.0.1:${port}`
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || child.signalCode)
      throw new Error('llama-server ended before it was ready')
    await setTimeout(50)
  }
  return { origin, close: () => child.kill('SIGKILL') }
}

/** Passes calls on to `origin` and lists them. One for which `holds(count)` is true never arrives. */
export async function startRelay(origin, holds) {
  const calls = []
  const server = createServer(async (request, response) => {
    const body = await text(request)
    if (holds(calls.push(body))) return
    const headers = {
      authorization: request.headers.authorization,
      'content-type': 'application/json',
    }
    const reply = await fetch(origin + request.url, { method: 'POST', headers, body })
    const type = { 'content-type': reply.headers.get('content-type') }
    response.writeHead(reply.status, type).end(await reply.text())
  })
  return {
    calls,
    origin: `http://127.0.0.1:${await listening(server)}`,
    close: () => (server.closeAllConnections(), server.close()),
  }
}
