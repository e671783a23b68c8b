import { extname } from 'node:path'
import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import { LOG_EXTENSIONS } from '#core/domains/ro/log/read/sheet'
import {
  attacherOf,
  EVIDENCE,
  EVIDENCE_FILE,
  evidenceOf,
  maySeeEvidence,
  storedBytes,
  typeOfFile,
} from '#core/features/evidence/evidence'
import { evidencePhrases as phrases } from '#core/features/evidence/evidence.phrases'
import type { Evidence } from '#core/features/evidence/evidence.schema'
import { rememberedFormat, rememberFormat } from '#core/features/evidence/log-layouts'
import { hasRole } from '#core/journal/members'
import { change, randomKey } from '#core/journal/record'
import { sumOf } from '#core/lib/collections'
import { LIMITS, MEGABYTE } from '#core/lib/formats/limits'
import { compareText } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import type { EvidenceApi } from '#host/contract/evidence'
import { caseIn } from '#host/features/authoring/reading'
import type { HostContext } from '#host/storage/context'
import { refuseIfPublished } from '#host/storage/disk/published'
import { unusedPath, writeAtomically } from '#host/storage/disk/write'
import type { Session } from '#host/storage/session'

export function evidenceService(context: HostContext): EvidenceApi {
  const writer = () => context.session('author', 'committee')

  return {
    async list(caseKey) {
      const session = context.session()
      const all = evidenceOf(session.ledger, caseIn(session, caseKey).key)
      if (!maySeeEvidence(session, caseKey)) return { entries: [], withheld: all.length }
      const entries = all.map(([key, { name, type, bytes, view }]) => ({
        ...{ key, name, type, bytes, view },
        mayChange: mayChange(session, key),
      }))
      return { entries: entries.sort((a, b) => compareText(a.name, b.name)), withheld: 0 }
    },

    async attach(caseKey, { name, data, view }) {
      const session = writer()
      const held = evidenceOf(session.ledger, caseIn(session, caseKey).key)
      const bytes = storedBytes(data)
      if (bytes > LIMITS.evidenceBytes)
        throw new Refusal(phrases.tooLarge, { name, megabytes: LIMITS.evidenceBytes / MEGABYTE })
      const content = await unpacked(name, data)
      const type = view ? 'log' : typeOfFile(content)
      if (!type) throw new Refusal(phrases.wrongType, { name })

      // The same file again takes no more room.
      const [same, twin] =
        held.find(([, { file }]) => session.ledger.get(EVIDENCE_FILE, file)?.data === data) ?? []
      if (!twin && sumOf(held, ([, it]) => it.bytes) + bytes > LIMITS.caseEvidenceBytes)
        throw new Refusal(phrases.caseFull, {
          name,
          megabytes: LIMITS.caseEvidenceBytes / MEGABYTE,
        })
      const key = same && mayChange(session, same) ? same : randomKey()
      const file = twin?.file ?? randomKey()
      await session.commit([
        change(EVIDENCE, key, { caseKey, file, name, type, bytes, view }),
        ...(twin ? [] : [change(EVIDENCE_FILE, file, { data })]),
      ])
      return key
    },

    async read(key) {
      const session = context.session()
      const evidence = readable(session, key)
      const data = dataOf(session, evidence)
      // It may have come in a packet, and the page unpacks it with no limit.
      await unpacked(evidence.name, data)
      return data
    },

    async setView(key, view) {
      const session = writer()
      await session.commit([change(EVIDENCE, key, { ...changeable(session, key), view })])
    },

    async setRemoved(key, removed) {
      const session = writer()
      const evidence = changeable(session, key)
      await session.commit([change(EVIDENCE, key, removed ? null : evidence)])
    },

    async saveCopy(key, folder) {
      const session = context.session()
      const evidence = readable(session, key)
      const path = refuseIfPublished(unusedPath(context.picked(folder), safeNameOf(evidence)))
      await writeAtomically(path, await unpacked(evidence.name, dataOf(session, evidence)))
      return path
    },

    rememberedFormat: async (columns) => rememberedFormat(writer().ledger, columns),
    rememberFormat: async (columns, format) =>
      void (await writer().commit([rememberFormat(columns, format)])),
  }
}

function mayChange({ member, ledger }: Session, key: string) {
  return hasRole(member, 'committee') || attacherOf(ledger, key) === member.id
}

function readable(session: Session, key: string): Evidence {
  const evidence = session.ledger.get(EVIDENCE, key)
  if (!evidence) throw new Refusal(phrases.gone)
  if (!maySeeEvidence(session, caseIn(session, evidence.caseKey).key))
    throw new Refusal(phrases.notGiven)
  return evidence
}

function changeable(session: Session, key: string): Evidence {
  const evidence = session.ledger.last(EVIDENCE, key)
  if (!evidence) throw new Refusal(phrases.gone)
  if (!mayChange(session, key)) throw new Refusal(phrases.notYours)
  return evidence
}

function dataOf({ ledger }: Session, { file, name }: Evidence) {
  const data = ledger.get(EVIDENCE_FILE, file)?.data
  if (!data) throw new Refusal(phrases.notHere, { name })
  return data
}

function unpacked(name: string, data: string) {
  return promisify(gunzip)(Buffer.from(data, 'base64'), { maxOutputLength: LIMITS.logBytes }).catch(
    () => {
      throw new Refusal(phrases.damaged, { name })
    },
  )
}

/** Its name is another member's text, and must not make a program of it. */
function safeNameOf({ name, type }: Evidence) {
  const endings = type === 'log' ? LOG_EXTENSIONS : type === 'jpeg' ? ['jpg', 'jpeg'] : [type]
  return endings.includes(extname(name).slice(1).toLowerCase())
    ? name
    : `${name}.${type === 'log' ? 'txt' : endings[0]}`
}
