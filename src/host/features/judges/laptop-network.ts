import { X509Certificate } from 'node:crypto'
import { networkPhrases as phrases } from '#core/features/judges/judges.phrases'
import { Refusal } from '#core/lib/text/problem'
import type { JudgesApi } from '#host/contract/judges'
import type { HostContext } from '#host/storage/context'
import { readNamed } from '#host/storage/disk/named-file'
import type { Network } from './network'

/** The proxy and the certificate belong to a laptop, so they are in its settings and in no workspace. */
export function networkOf({ settings, proxyPassword = '', systemProxy }: HostContext): Network {
  const { proxy, user = '', certificates } = settings.values.network ?? {}
  const login = user && `${encodeURIComponent(user)}:${encodeURIComponent(proxyPassword)}@`
  return { proxy: proxy?.replace('://', () => `://${login}`), certificates, systemProxy }
}

export function laptopNetwork(context: HostContext): Pick<JudgesApi, 'network' | 'saveNetwork'> {
  const { settings } = context
  return {
    async network() {
      context.session('committee')
      const { proxy = '', user = '', certificates = [] } = settings.values.network ?? {}
      return {
        proxy,
        user,
        hasPassword: !!context.proxyPassword,
        trusted: certificates.map(nameIn),
      }
    },

    async saveNetwork({ proxy, user, password, certificateFile, keepsCertificates }) {
      context.session('committee')
      const held = keepsCertificates ? settings.values.network?.certificates : undefined
      const network = {
        proxy: proxyAddress(proxy.trim()),
        user: user.trim() || undefined,
        certificates: certificateFile
          ? await readNamed(context.picked(certificateFile), certificatesIn)
          : held,
      }
      if (password || !network.user) context.proxyPassword = password
      await settings.update({ network })
    },
  }
}

function proxyAddress(typed: string) {
  if (!typed) return undefined
  const address = typed.includes('://') ? typed : `http://${typed}`
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.pathname !== '/')
    throw new Refusal(phrases.badProxy)
  return url.origin
}

/** Windows exports one certificate as DER or as PEM, and a company may hand out several in one PEM file. */
async function certificatesIn(bytes: Uint8Array) {
  const blocks = Buffer.from(bytes)
    .toString('latin1')
    .match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g)
  try {
    return (blocks ?? [bytes]).map((block) => new X509Certificate(block).toString())
  } catch {
    throw new Refusal(phrases.notACertificate)
  }
}

function nameIn(pem: string) {
  const { subject = '' } = new X509Certificate(pem)
  return /^CN=(.*)/m.exec(subject)?.[1] ?? subject
}
