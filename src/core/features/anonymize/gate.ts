import { message, type Message } from '#core/lib/text/message'
import { gatePhrases as phrases } from './bundle.phrases'

/** What of one case would leave the workspace. */
export interface Outgoing {
  heldOut: boolean
  /** The open findings in the text that goes; 0 if none does. */
  openFindings: number
  /** Whether the gold, or anything that quotes it, goes too. */
  withGold: boolean
}

export type Destination =
  /** A bundle, a release, or a report for people outside the committee. */
  | { to: 'public' }
  /** The whole benchmark, or a private report, for the committee itself. */
  | { to: 'committee'; warned: boolean }
  /** `trustedHost` is the one that a person has agreed to send private text to. */
  | { to: 'model'; url: string; trustedHost?: string }

export interface Objection {
  about: 'heldOut' | 'gold' | 'findings'
  message: Message
}

/**
 * The one gate for all that leaves: what stands against it, or nothing if it may go.
 * A waiver is a written reason. It answers open findings, never a gold or a held-out case.
 */
export function objectionsTo(
  outgoing: Outgoing,
  destination: Destination,
  waiver = '',
): Objection[] {
  if (isPrivate(destination)) return []
  const host = destination.to === 'model' ? hostOf(destination.url) : ''
  const params = { to: destination.to, host, count: outgoing.openFindings }
  const applies = {
    heldOut: outgoing.heldOut,
    gold: outgoing.withGold,
    findings: outgoing.openFindings > 0 && !waiver.trim(),
  }
  return (['heldOut', 'gold', 'findings'] as const)
    .filter((about) => applies[about])
    .map((about) => ({ about, message: message(phrases[about], params) }))
}

export function isLoopback(url: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostOf(url))
}

function isPrivate(destination: Destination) {
  if (destination.to === 'public') return false
  if (destination.to === 'committee') return destination.warned
  const { url, trustedHost = '' } = destination
  if (!URL.canParse(url)) return false
  const { host, hostname } = new URL(url)
  // Loopback is no exception: a gateway there passes the text on.
  return hostname !== '' && [host, hostname].includes(trustedHost.toLowerCase())
}

function hostOf(url: string) {
  return URL.canParse(url) ? new URL(url).hostname : ''
}
