import { scanCase } from '#core/features/anonymize/case'
import type { Scanner } from '#core/features/anonymize/finding'
import { objectionsTo, type Objection } from '#core/features/anonymize/gate'
import { glossaryOf } from '#core/features/anonymize/glossary'
import { loadScanner } from '#core/features/anonymize/load'
import { leftoversInGold } from '#core/features/authoring/real-names'
import { countWhere } from '#core/lib/collections'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { CaseContent } from '#core/model/case.schema'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { editionPrompt } from '#core/model/edition-prompt'
import { promptPhrases } from '#core/model/prompt.phrases'
import type { ModelRun } from '#core/model/run.schema'
import type { ModelCall } from './model-call'

/** What stands against a call. `trustedHost` is the host that a person has agreed to. */
export type Clearance = (
  task: Pick<ModelCall, 'about' | 'withGold'>,
  trustedHost?: string,
) => Objection[]

const known = new WeakMap<Benchmark['notes'], ReturnType<typeof newCounters>>()

/** Scanning an edition takes seconds, and a run is estimated again at each change of a choice. */
function countersFor(scanner: Scanner, benchmark: Benchmark) {
  const counters = known.get(benchmark.notes) ?? newCounters(scanner, glossaryOf(benchmark))
  known.set(benchmark.notes, counters)
  return counters
}

/** A case is a new object after each response or scoring, while its text stays the same one. */
function oncePerText(count: (content: CaseContent) => number) {
  const held = new WeakMap<object, Pick<CaseContent, 'details' | 'gold'> & { found: number }>()
  return (content: CaseContent) => {
    const { document, details, gold } = content
    const known = held.get(document)
    if (known?.details === details && known.gold === gold) return known.found
    const found = count(content)
    held.set(document, { details, gold, found })
    return found
  }
}

const newCounters = (scanner: Scanner, glossary: GlossaryEntry[]) => ({
  findingsIn: oncePerText(
    (content: CaseContent) => scanCase(scanner, content, glossary).open.length,
  ),
  findingsInGold: oncePerText((content: CaseContent) =>
    countWhere(leftoversInGold(content, glossary), ({ isDoubtful }) => !isDoubtful),
  ),
})

export async function clearanceFor(
  benchmark: Benchmark,
  { endpoint, waiver }: Pick<ModelRun, 'endpoint' | 'waiver'>,
): Promise<Clearance> {
  const url = endpoint.base_url
  const { findingsIn, findingsInGold } = countersFor(await loadScanner(), benchmark)
  // Agreeing to send golds to a host is not agreeing to send it a plant's name: these are asked apart.
  return ({ about, withGold }, trustedHost) => [
    ...objectionsTo(
      { heldOut: about.heldOut, withGold, openFindings: 0 },
      { to: 'model', url, trustedHost },
    ),
    ...objectionsTo(
      {
        heldOut: false,
        withGold: false,
        openFindings: findingsIn(about) + (withGold ? findingsInGold(about) : 0),
      },
      { to: 'model', url },
      waiver,
    ),
  ]
}

/** An imported prompt never passed the editor's check. One that is fixed has gone out already, and cannot be reworded. */
export async function refuseIfPromptLeaks(
  benchmark: Benchmark,
  { kind, version }: Pick<ModelRun, 'kind' | 'version'>,
): Promise<void> {
  if (kind !== 'collect') return
  const { text, isFixed } = editionPrompt(benchmark, version)
  if (isFixed) return
  const { secretsInPrompt } = await import('#core/features/anonymize/leaks/known')
  const found = secretsInPrompt(text, benchmark).join(', ')
  if (found) throw new Refusal(promptPhrases.leaks, { found })
}

export interface Obstacles {
  /** The cases whose gold or held-out text needs consent. */
  needConsent: string[]
  /** The cases with open identifiers, in their text or in a gold that goes. */
  needWaiver: string[]
}

export function obstaclesTo(
  tasks: ModelCall[],
  clearance: Clearance,
  trustedHost?: string,
): Obstacles {
  const perCase = [...new Map(tasks.map((task) => [task.about, task])).values()]
  const casesWith = (isMeant: (objection: Objection) => boolean) =>
    perCase
      .filter((task) => clearance(task, trustedHost).some(isMeant))
      .map(({ about }) => about.document.case_id)
  return {
    needConsent: casesWith(({ about }) => about !== 'findings'),
    needWaiver: casesWith(({ about }) => about === 'findings'),
  }
}
