import { groupBy } from '#core/lib/collections'
import { foldId } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import type { Problem } from '#core/lib/text/problem'
import { Spellings } from '#core/lib/text/spellings'
import type { Benchmark } from '#core/model/benchmark'
import { benchmarkPhrases as phrases } from '#core/model/benchmark.phrases'
import type { Judge, Subject } from '#core/model/registry.schema'
import type { Provenance } from '#core/model/response.schema'
import { ARBITER_SUFFIX } from '#core/model/rulings'
import type { CaseSidecar } from '../sidecar.schema'
import type { PlacedFile } from './sources'

type Model = Pick<Provenance, 'subject_id' | 'subject_version'>

const ARBITER = /[\s_\p{Pd}]arbiter\s*$/iu

/**
 * One spelling for each model, version and rater of a reading. What the workspace or Osmark's own
 * files say holds; otherwise the commonest spelling does.
 */
export class Ids {
  private readonly subjects: Spellings
  /** By subject: two models may each have a version `v1`, in any case. */
  private readonly versions = new Map<string, Spellings>()
  /** By folded subject, since this reading may spell it otherwise. */
  private readonly earlierVersions: Map<string, Spellings>
  private readonly reviewers: Spellings
  private readonly judges: Spellings

  /** After an `earlier` reading of the same files, it starts from what that one learned. */
  constructor(earlier?: Ids) {
    this.earlierVersions = new Map(
      [...(earlier?.versions ?? [])].map(([id, own]) => [foldId(id), own]),
    )
    this.subjects = earlier?.subjects.again() ?? new Spellings()
    this.reviewers = earlier?.reviewers.again() ?? new Spellings()
    this.judges = earlier?.judges.again() ?? new Spellings()
  }

  settleHeld({ cases, subjects, judges }: Benchmark): void {
    for (const { responses } of cases)
      for (const { provenance, scorings } of responses) {
        if (provenance) this.settleModel(provenance.subject_id, [provenance])
        for (const { byJudge, form } of scorings)
          (byJudge ? this.judges : this.reviewers).settle(form.reviewer_id)
      }
    for (const { subject_id, versions = [] } of subjects) this.settleModel(subject_id, versions)
    for (const { judge_id } of judges) this.judges.settle(judge_id)
  }

  settleExported({ responses }: CaseSidecar): void {
    for (const [run, { scorings }] of Object.entries(responses)) {
      this.subjects.settle(run.slice(0, run.lastIndexOf('/')))
      for (const rater of Object.keys(scorings)) {
        this.reviewers.settle(rater)
        this.judges.settle(rater)
      }
    }
  }

  respellSubjects(subjects: Subject[], file: PlacedFile): void {
    respellListed(this.subjects, subjects, 'subject_id', file)
    for (const { subject_id, versions = [] } of subjects)
      respellListed(this.versionsOf(subject_id), versions, 'subject_version', file)
  }

  respellJudges(judges: Judge[], file: PlacedFile): void {
    respellListed(this.judges, judges, 'judge_id', file)
  }

  respellModel(model: Model, file: PlacedFile): void {
    model.subject_id = this.subjects.of(model.subject_id, file)
    model.subject_version = this.versionsOf(model.subject_id).of(model.subject_version, file)
  }

  rater(typed: string, byJudge: boolean, file: PlacedFile): string {
    if (byJudge) return this.judges.of(typed, file)
    const id = this.reviewers.of(typed, file)
    return this.reviewers.isSettled(id) ? id : id.replace(ARBITER, ARBITER_SUFFIX)
  }

  /** Whether a rare spelling came first, and so was given to the common one. */
  get choseBadly(): boolean {
    return this.all.some((spellings) => spellings.commoner().length > 0)
  }

  warnings(): Problem[] {
    return this.all
      .flatMap((spellings) => spellings.changes())
      .map(({ typed, as, where }) => ({
        severity: 'warning',
        file: where,
        message: message(phrases.readAs, { typed, as }),
      }))
  }

  private settleModel(id: string, versions: { subject_version: string }[]) {
    this.subjects.settle(id)
    for (const { subject_version } of versions) this.versionsOf(id).settle(subject_version)
  }

  private versionsOf(subject: string) {
    const versions =
      this.versions.get(subject) ??
      this.earlierVersions.get(foldId(subject))?.again() ??
      new Spellings()
    this.versions.set(subject, versions)
    return versions
  }

  private get all() {
    return [this.subjects, ...this.versions.values(), this.reviewers, this.judges]
  }
}

/** A registry that lists two spellings means two things. */
function respellListed<Field extends string>(
  spellings: Spellings,
  entries: Record<Field, string>[],
  field: Field,
  file: PlacedFile,
) {
  for (const alike of groupBy(new Set(entries.map((entry) => entry[field])), foldId).values())
    if (alike.length > 1) for (const id of alike) spellings.settle(id)
  for (const entry of entries) entry[field] = spellings.of(entry[field], file)
}
