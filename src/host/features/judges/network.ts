import tls from 'node:tls'
import { getProxyForUrl } from 'proxy-from-env'

/** How this laptop reaches a server outside its company. With none of it, the environment decides. */
export interface Network {
  /** An address, with any user and password in it. */
  proxy?: string
  /** The company's certificates, as PEM. */
  certificates?: string[]
  /** The system's own choice for an address, as a PAC script words it. Only Electron can tell. */
  systemProxy?(address: string): Promise<string>
}

export interface Route {
  proxy?: string
  secureContext?: tls.SecureContext
}

/** Only HTTPS goes through a proxy, as a tunnel: in plain HTTP the proxy would read the gold and the key. */
export async function routeTo(origin: string, network: Network = {}): Promise<Route> {
  if (!origin.startsWith('https:')) return {}
  const proxy =
    network.proxy || getProxyForUrl(origin) || proxyInPac(await network.systemProxy?.(origin))
  const ca = [...trustedAlready(), ...(network.certificates ?? [])]
  const hasOthers = 'getCACertificates' in tls || network.certificates
  return { proxy, secureContext: hasOthers ? tls.createSecureContext({ ca }) : undefined }
}

/** A company puts its certificate in the system's store, which Node reads from 22.15 on. */
function trustedAlready() {
  const { getCACertificates: store } = tls as { getCACertificates?(name: string): string[] }
  return store ? [...store('default'), ...store('system')] : tls.rootCertificates
}

function proxyInPac(choices = '') {
  const [, kind, host] = /^\s*(PROXY|HTTPS) ([^;\s]+)/.exec(choices) ?? []
  return host && `${kind === 'HTTPS' ? 'https' : 'http'}://${host}`
}
