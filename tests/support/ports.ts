import { once } from 'node:events'
import { createServer } from 'node:http'

export async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}

/** For a program that cannot be told to choose its own. */
export async function freePort() {
  const probe = createServer()
  const port = await listening(probe)
  await once(probe.close(), 'close')
  return port
}
