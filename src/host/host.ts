import { workspacePhrases } from '#core/locales/workspace'
import { Refusal } from '#core/text/problem'
import type { HostContext } from './context'
import type { Host } from './contract/host'
import { seatOf, type Call, type Reply } from './contract/wire'
import { reasonOf } from './reason'
import { activityService } from './services/activity'
import { agreementService } from './services/agreement'
import { anonymizerService } from './services/anonymizer'
import { authoringService } from './services/authoring'
import { gradingService } from './services/grading'
import { indexService } from './services/index-feed'
import { membersService } from './services/members'
import { packetsService } from './services/packets'
import { packsService } from './services/packs'
import { pathsService } from './services/paths'
import { judgesService } from './services/judges'
import { releasesService } from './services/releases'
import { resultsService } from './services/results'
import { tablesService } from './services/tables'
import { transferService } from './services/transfer'
import { workspaceService } from './services/workspace'

export function createHost(context: HostContext): Host {
  return {
    workspace: workspaceService(context),
    members: membersService(context),
    index: indexService(context),
    drafts: {
      save: async (slot, value) => context.session().drafts.save(slot, value),
      load: async (slot) => context.session().drafts.load(slot),
      discard: async (slot) => context.session().drafts.discard(slot),
    },
    paths: pathsService(context),
    jobs: {
      running: async () => context.jobs.running(),
      cancel: async (id) => context.jobs.cancel(id),
    },
    transfer: transferService(context),
    authoring: authoringService(context),
    anonymizer: anonymizerService(context),
    packs: packsService(context),
    grading: gradingService(context),
    packets: packetsService(context),
    agreement: agreementService(context),
    judges: judgesService(context),
    releases: releasesService(context),
    results: resultsService(context),
    tables: tablesService(context),
    activity: activityService(context),
  }
}

// These work with no member, or are how one gets in.
const SEATLESS = ['workspace', 'paths', 'jobs']

/** Answers one call from the page. It never throws: a failure is a reply too. */
export async function answer(host: Host, context: HostContext, json: string): Promise<string> {
  const outcome = await dispatch(host, context, json).then(
    (value) => ({ value }),
    (error: unknown) => ({ refusal: reasonOf(error) }),
  )
  return JSON.stringify({ ...outcome, revision: context.current?.ledger.size ?? 0 } satisfies Reply)
}

async function dispatch(host: Host, context: HostContext, json: string): Promise<unknown> {
  const { area, method, args, seat } = JSON.parse(json) as Call
  const target = own(own(host, area), method)
  if (typeof target !== 'function') throw new Error(`The Host has no ${area}.${method}`)
  const options = context.current?.options
  if (
    seat &&
    !SEATLESS.includes(area) &&
    seat !== (options && seatOf(options.manifest.id, options.memberId))
  )
    throw new Refusal(workspacePhrases.locked)
  // JSON turns an omitted argument into null.
  return target(...args.map((argument) => argument ?? undefined))
}

function own(holder: unknown, name: string): unknown {
  return Object.getOwnPropertyDescriptor(Object(holder), name)?.value
}
