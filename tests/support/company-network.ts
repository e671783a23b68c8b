import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { scratchFolder } from './benchmarks'
import { standIn } from './judging'
import { freePort } from './ports'

/** The tests that need tinyproxy are skipped without it, except in CI, where they must run. */
export const hasProxy = !spawnSync('tinyproxy', ['-v']).error
if (!hasProxy && process.env.CI) throw new Error('CI needs tinyproxy')

/** A test may set these. They are put back when it ends. */
const OF_NETWORK = /_proxy$|^NODE_EXTRA_CA_CERTS$/i

export const LOGIN = { user: 'ana', password: 'salmuera' }

/** A real proxy that asks for a password, and a model behind a certificate that only the company trusts. All on loopback. */
export async function companyNetwork() {
  const folder = scratchFolder()
  const [key, certificate, settings, log] = [
    'key.pem',
    'company.pem',
    'proxy.conf',
    'proxy.log',
  ].map((name) => join(folder, name))
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=Aguas -addext subjectAltName=IP:127.0.0.1'
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'ignore',
  })
  const server = await standIn(undefined, {
    key: readFileSync(key),
    cert: readFileSync(certificate),
  })

  const port = await freePort()
  const lines = [
    `Port ${port}`,
    'Listen 127.0.0.1',
    'Timeout 60',
    `ConnectPort ${new URL(server.origin).port}`,
    `BasicAuth ${LOGIN.user} ${LOGIN.password}`,
    `LogFile "${log}"`,
  ]
  writeFileSync(settings, `${lines.join('\n')}\n`)
  const child = spawn('tinyproxy', ['-d', '-c', settings], { stdio: 'ignore' })
  const logged = () => (existsSync(log) ? readFileSync(log, 'utf8') : '')
  const before = Object.entries(process.env).filter(([name]) => OF_NETWORK.test(name))
  const forget = () =>
    Object.keys(process.env).forEach(
      (name) => OF_NETWORK.test(name) && Reflect.deleteProperty(process.env, name),
    )
  forget()
  onTestFinished(() => {
    child.kill('SIGKILL')
    forget()
    Object.assign(process.env, Object.fromEntries(before))
  })
  await vi.waitUntil(() => logged().includes('Accepting connections'), 30_000)
  return {
    server,
    certificate,
    proxy: `127.0.0.1:${port}`,
    tunnels: () => logged().split('Established connection').length - 1,
  }
}
