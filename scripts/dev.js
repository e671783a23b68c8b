import { spawn } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { hasDisplay } from '../src/host/server/find-browser.js'
import { installAndBuild, ROOT } from './setup.js'

// The page from its source, with hot reload, over the built Host and a throwaway copy of the example.

async function startHost() {
  const home = join(ROOT, 'node_modules/.cache/osmark-dev')
  rmSync(home, { recursive: true, force: true })
  const command = [join(ROOT, 'out/main/osmark.js'), 'open', '--no-window', '--port', '0']
  const child = spawn(process.execPath, command, {
    env: { ...process.env, OSMARK_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  child.on('exit', (status) => process.exit(status ?? 0))
  for (const signal of ['SIGINT', 'SIGTERM', 'exit']) process.on(signal, () => child.kill())
  for await (const line of createInterface(child.stdout)) return new URL(line)
  throw new Error('The Host did not start')
}

async function openExample({ origin, searchParams }) {
  const reply = await fetch(`${origin}/host/call`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${searchParams.get('token')}` },
    body: JSON.stringify({ area: 'workspace', method: 'openExample', args: [] }),
  })
  const { refusal } = await reply.json()
  if (refusal) throw new Error(`The example did not open: ${refusal.code}`)
}

/** Only this server's own page is passed off as the Host's. Any other origin is still refused. */
function proxyTo(target) {
  return {
    target,
    changeOrigin: true,
    configure: (proxy) =>
      proxy.on('proxyReq', (outgoing, { headers, socket }) => {
        if (headers.origin === `http://127.0.0.1:${socket.localPort}`)
          outgoing.setHeader('origin', target)
      }),
  }
}

installAndBuild()
const host = await startHost()
await openExample(host)

// Imported only now, since it may just have been installed.
const { createServer, loadConfigFromFile } = await import('vite')
const { config } = await loadConfigFromFile(
  { command: 'serve', mode: 'development' },
  join(ROOT, 'electron.vite.config.ts'),
)
const server = await createServer({
  ...config.renderer,
  configFile: false,
  server: {
    host: '127.0.0.1',
    cors: false,
    open: hasDisplay() && `/${host.search}`,
    proxy: { '/host/': proxyTo(host.origin) },
  },
})
await server.listen()
console.log(`${server.resolvedUrls.local[0]}${host.search}`)
