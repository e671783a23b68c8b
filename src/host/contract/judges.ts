import type { Part } from '#core/features/agreement/plan'
import type { Estimate } from '#core/features/judges/budget'
import type { Obstacles } from '#core/features/judges/clearance'
import type { StressRow } from '#core/features/judges/stress-report'
import type { Tally } from '#core/features/judges/tally'
import type { Language, Localized, Message } from '#core/lib/text/message'
import type { CaseContent } from '#core/model/case.schema'
import type { Effort, Endpoint } from '#core/model/endpoint.schema'
import type { JudgeRun } from '#core/model/judge-runs'
import type { Severity } from '#core/model/pack.schema'
import type { Consent, Failure, Limits, ModelRun, RunChoice } from '#core/model/run.schema'

export type ModelRole = 'judge' | 'subject'

export interface ModelName {
  role: ModelRole
  id: string
}

export interface ModelForm extends ModelName {
  provider: string
  endpoint: Partial<Endpoint>
}

export interface ModelEntry extends ModelForm {
  /** Absent while it cannot be called. */
  server?: Server
  hasKey: boolean
}

export interface Server {
  origin: string
  /** Its address is this laptop's. It may still pass the text on. */
  isLocal: boolean
  /** A key goes into the Host, and never comes out. */
  hasKey: boolean
  /** A model that is saved with no key gets the one that this server has. */
  lendsKey: boolean
  consent?: Consent
}

export interface NetworkView {
  proxy: string
  user: string
  hasPassword: boolean
  /** The names of the certificates that were added. */
  trusted: string[]
}

export interface NetworkForm extends Pick<NetworkView, 'proxy' | 'user'> {
  /** Empty keeps the one that was typed. */
  password: string
  certificateFile: string
  /** Whether those that were added stay, where no file is given. */
  keepsCertificates: boolean
}

export interface RunView extends Pick<
  ModelRun,
  'kind' | 'who' | 'id' | 'version' | 'started_at' | 'limits' | 'waiver'
> {
  key: string
  model: string
  underPlan: boolean
  state: 'running' | 'pausing' | 'paused' | 'finished'
  /** Why it stopped, if nobody paused it. */
  stoppedBy?: Message
  flags: Message[]
  tally: Tally
}

export interface JudgesOverview {
  models: ModelEntry[]
  /** Why the subjects' list cannot be read. */
  problem?: Message
  /** Every server that has a key or a consent. */
  servers: Server[]
  /** Newest first. */
  runs: RunView[]
  /** The runs of each judge that has several in one edition, wherever they were made. */
  sideBySide: { runs: JudgeRun[]; isChosen: boolean }[]
}

export interface RunRequest {
  kind: ModelRun['kind']
  who: string
  version: string
  approvedOnly: boolean
  withHeldOut: boolean
  onlyUnscored: boolean
  /** Also collects the cases that the model has already answered. */
  again?: boolean
  /** How many answers to each case a subject is to have. */
  runs?: number
  /** A trial: only the first case that has anything to score. */
  oneCase?: boolean
  /** For a judge: a part of the latest plan, or a trial on its disagreements and a sample of the rest. */
  part?: Part | 'disagreements'
  /** For a judge: only this model's responses. */
  subject?: string
  /** Responses to make twins of. */
  sample: number
  efforts: Effort[]
  opaqueIds: boolean
  waiver: string
}

/** What is left of a run, by its key. */
export interface Resumption {
  run: string
  waiver?: string
}

export interface Preparation extends Estimate, Obstacles {
  cases: number
  /** The reasoning efforts that the model has. */
  efforts: Effort[]
  /** The calls that are left out, since the model has answered them. */
  answered: number
  /** It begins a new run of a judge that has another. */
  isBeside: boolean
  server: Server
  /** When the plan that it would run under was fixed. */
  planFixedAt?: string
  /** Names all that would be sent, and where. */
  stamp: string
}

export interface FailedAttempt {
  caseId: string
  at: string
  failure: Failure
  /** Withheld where it could unblind the member. */
  raw?: string
  /** A later attempt at the same call succeeded. */
  madeGood: boolean
}

export interface TriggeredRule {
  description: Localized
  severity: Severity
  justification: string
}

interface DraftRequest {
  judge: string
  version: string
  family: string
  failure: string
  language: Language
}

/** For the committee, but for the last three, which are for authors. */
export interface JudgesApi {
  overview(): Promise<JudgesOverview>
  /** An empty key leaves the model's key as it is. */
  saveModel(form: ModelForm, key: string, isNew: boolean): Promise<void>
  /** Takes away how to call it. Its work stays. */
  removeModel(role: ModelRole, id: string): Promise<void>
  /** Sends no case. Gives the name of the model that answered. */
  testConnection(
    endpoint: Partial<Endpoint>,
    key: string,
    model?: ModelName,
  ): Promise<{ served: string; isPinned: boolean }>
  network(): Promise<NetworkView>
  saveNetwork(form: NetworkForm): Promise<void>
  /** Every key of that server. */
  forgetKey(origin: string): Promise<void>
  withdrawConsent(origin: string): Promise<void>

  prepare(request: RunRequest | Resumption): Promise<Preparation>
  /** The text of one of its calls, counted from 0, exactly as it would go. */
  preview(request: RunRequest | Resumption, call: number): Promise<{ caseId: string; text: string }>
  /** `stamp` is that of the preparation which the member has seen. */
  consent(request: RunRequest | Resumption, stamp: string): Promise<void>
  /** With no run in view: the authors' aids need it before there is any response to score. */
  consentTo(origin: string): Promise<void>
  /** Returns once the run has begun. */
  start(request: RunRequest, limits: Limits, stamp: string): Promise<void>
  /** Whose latest run has stopped unfinished, though nobody paused it. */
  stopped(): Promise<Pick<ModelRun, 'kind' | 'who'>[]>
  pause(run: string): Promise<void>
  resume(run: string, limits: Limits, waiver?: string): Promise<void>
  chooseRun(choice: RunChoice): Promise<void>
  failedAttempts(run: string): Promise<FailedAttempt[]>
  stressReport(run: string): Promise<StressRow[]>

  /** The judges that a draft gold may be sent to. */
  availableJudges(): Promise<{ id: string; model: string; origin: string }[]>
  /** Which rules the judge finds in a recommendation. Nothing is stored. */
  tryRules(judge: string, draft: CaseContent, recommendation: string): Promise<TriggeredRule[]>
  /** Gives the new case's key. */
  draftCase(request: DraftRequest): Promise<string>
}
