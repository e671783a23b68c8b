import { workspacePhrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import type { Host } from '#host/contract/host'
import { seatOf, type Call, type Reply } from '#host/contract/wire'
import { activityService } from '#host/features/activity/service'
import { agreementService } from '#host/features/agreement/service'
import { anonymizerService } from '#host/features/anonymize/service'
import { authoringService } from '#host/features/authoring/service'
import { conflictsService } from '#host/features/conflicts/service'
import { evidenceService } from '#host/features/evidence/service'
import { gradingService } from '#host/features/grading/service'
import { indexService } from '#host/features/index/service'
import { judgesService } from '#host/features/judges/service'
import { runsOf } from '#host/features/judges/workspace-runs'
import { packetsService } from '#host/features/packets/service'
import { packsService } from '#host/features/packs/service'
import { modelsService } from '#host/features/models/service'
import { panelService } from '#host/features/panel/service'
import { pathsService } from '#host/features/paths/service'
import { releasesService } from '#host/features/releases/service'
import { resultsService } from '#host/features/results/service'
import { reviewersOf } from '#host/features/reviewers/service'
import { supportService } from '#host/features/support/service'
import { membersService } from '#host/features/team/service'
import { transferService } from '#host/features/transfer/service'
import { tablesService } from '#host/features/transfer/tables'
import { workspaceService } from '#host/features/workspace/service'
import type { HostContext } from '#host/storage/context'
import { reasonOf } from '#host/storage/reason'

export function createHost(context: HostContext): Host {
  return {
    workspace: workspaceService(context, reviewersOf(context)),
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
    evidence: evidenceService(context),
    anonymizer: anonymizerService(context),
    packs: packsService(context),
    grading: gradingService(context),
    packets: packetsService(context),
    agreement: agreementService(context),
    judges: judgesService(context),
    panel: panelService(context),
    models: modelsService(context),
    releases: releasesService(context),
    results: resultsService(context),
    tables: tablesService(context),
    activity: activityService(context),
    conflicts: conflictsService(context),
    support: supportService(context),
  }
}

// These work with no member, or are how one gets in.
const SEATLESS = ['workspace', 'paths', 'jobs', 'support']

/** Answers one call from the page. It never throws: a failure is a reply too. */
export async function answer(host: Host, context: HostContext, json: string): Promise<string> {
  const outcome = await dispatch(host, context, json).then(
    (value) => ({ value }),
    (error: unknown) => ({ refusal: reasonOf(error) }),
  )
  const revision = (context.current?.ledger.size ?? 0) - runsOf(context).heldBack()
  return JSON.stringify({ ...outcome, revision } satisfies Reply)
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
