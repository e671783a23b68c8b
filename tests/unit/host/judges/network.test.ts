import { X509Certificate } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { say } from '#core/lib/text/message'
import { companyNetwork, hasProxy, LOGIN } from '#tests/support/company-network'
import { COLLECTING, judgesHost } from '#tests/support/judges-host'

const BLANK = { proxy: '', user: '', password: '', certificateFile: '', keepsCertificates: true }

test.skipIf(!hasProxy)(
  'each thing that a company’s network lacks is named, until a run goes through it',
  async () => {
    const { server, proxy, certificate, tunnels } = await companyNetwork()
    const { judges, run, pick, home, server: plain } = await judgesHost()
    async function trying(form) {
      await judges.saveNetwork({ ...BLANK, ...form })
      return judges.testConnection(server.endpoint, '').then(
        () => 'works',
        ({ reason }) => say(reason, 'en'),
      )
    }
    expect(await trying({ proxy })).toMatch(/The proxy did not .* user and password .*HTTP 407/)
    expect(await trying({ proxy, ...LOGIN })).toMatch(
      /certificate is not trusted.* add its certificate/,
    )
    expect(server.calls).toEqual([])

    // As Windows exports it.
    const der = join(home, 'empresa.cer')
    writeFileSync(der, new X509Certificate(readFileSync(certificate)).raw)
    expect(await trying({ proxy, user: LOGIN.user, certificateFile: pick(der) })).toBe('works')
    expect(await judges.network()).toEqual({
      proxy: `http://${proxy}`,
      user: 'ana',
      hasPassword: true,
      trusted: ['Aguas'],
    })
    expect(readFileSync(join(home, '.osmark/settings.json'), 'utf8')).not.toContain(LOGIN.password)

    const before = tunnels()
    await judges.testConnection(plain.endpoint, '')
    await judges.saveModel(
      { role: 'subject', id: 'new-model', provider: 'Maker', endpoint: server.endpoint },
      '',
      false,
    )
    expect((await run(COLLECTING))[0].tally.valid).toBe(5)
    expect(tunnels() - before).toBe(5)
    expect(await trying({ keepsCertificates: false })).toMatch(/certificate is not trusted/)
  },
)

test('a script’s address, or a file that is no certificate, is refused', async () => {
  const { judges, pick, home } = await judgesHost()
  await expect(
    judges.saveNetwork({ ...BLANK, proxy: 'http://127.0.0.1/proxy.pac' }),
  ).rejects.toMatchObject({ code: 'judge.network.badProxy' })
  writeFileSync(join(home, 'notas.cer'), 'Hola')
  const { reason } = await judges
    .saveNetwork({ ...BLANK, certificateFile: pick(join(home, 'notas.cer')) })
    .catch((error) => error)
  expect(say(reason, 'en')).toMatch(/notas.cer.*not a certificate/)
})
