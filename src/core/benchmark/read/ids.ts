import { benchmarkPhrases as phrases } from '#core/locales/benchmark'
import { message } from '#core/text/message'
import type { Problem } from '#core/text/problem'
import { Spellings } from '#core/text/spellings'
import type { Benchmark } from '../benchmark'
import type { Provenance } from '../response.schema'
import { ARBITER_SUFFIX } from '../score-sheet'
import type { CaseSidecar } from '../sidecar.schema'
import type { PlacedFile } from './sources'

type Model = Pick<Provenance, 'subject_id' | 'subject_version'>

const ARBITER = /[\s_\p{Pd}]arbiter\s*$/iu

/**
 * One spelling for each model, version and rater of a reading. What the workspace, a registry or
 * Osmark's own files say holds; otherwise the commonest spelling does.
 */
export class Ids {
  private readonly subjects: Spellings
  private readonly versions: Spellings
  private readonly reviewers: Spellings
  private readonly judges: Spellings

  /** After an `earlier` reading of the same files, it starts from what that one learned. */
  constructor(earlier?: Ids) {
    this.subjects = earlier?.subjects.again() ?? new Spellings()
    this.versions = earlier?.versions.again() ?? new Spellings()
    this.reviewers = earlier?.reviewers.again() ?? new Spellings()
    this.judges = earlier?.judges.again() ?? new Spellings()
  }

  settleRegistries({ subjects, judges }: Pick<Benchmark, 'subjects' | 'judges'>): void {
    for (const { judge_id } of judges) this.judges.settle(judge_id)
    for (const { subject_id, versions = [] } of subjects) {
      this.subjects.settle(subject_id)
      for (const { subject_version } of versions) this.versions.settle(subject_version)
    }
  }

  settleHeld(benchmark: Benchmark): void {
    for (const { responses } of benchmark.cases)
      for (const { provenance, scorings } of responses) {
        if (provenance) this.subjects.settle(provenance.subject_id)
        if (provenance) this.versions.settle(provenance.subject_version)
        for (const { byJudge, form } of scorings)
          (byJudge ? this.judges : this.reviewers).settle(form.reviewer_id)
      }
    this.settleRegistries(benchmark)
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

  respellModel(model: Model, file: PlacedFile): void {
    model.subject_id = this.subjects.of(model.subject_id, file)
    model.subject_version = this.versions.of(model.subject_version, file)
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

  private get all() {
    return [this.subjects, this.versions, this.reviewers, this.judges]
  }
}
