import type { ActivityApi } from './activity'
import type { AgreementApi } from './agreement'
import type { AnonymizerApi } from './anonymizer'
import type { AuthoringApi } from './authoring'
import type { ConflictsApi } from './conflicts'
import type { DraftsApi } from './drafts'
import type { EvidenceApi } from './evidence'
import type { GradingApi } from './grading'
import type { IndexApi } from './index-feed'
import type { JobsApi } from './jobs'
import type { MembersApi } from './members'
import type { PacketsApi } from './packets'
import type { PacksApi } from './packs'
import type { ModelsApi } from './models'
import type { PanelApi } from './panel'
import type { PathsApi } from './paths'
import type { JudgesApi } from './judges'
import type { ReleasesApi } from './releases'
import type { ResultsApi } from './results'
import type { SupportApi } from './support'
import type { TablesApi } from './tables'
import type { TransferApi } from './transfer'
import type { WorkspaceApi } from './workspace'

/** All that the page can ask of the machine. Arguments and results are plain JSON. */
export interface Host {
  workspace: WorkspaceApi
  members: MembersApi
  index: IndexApi
  drafts: DraftsApi
  paths: PathsApi
  jobs: JobsApi
  transfer: TransferApi
  authoring: AuthoringApi
  evidence: EvidenceApi
  anonymizer: AnonymizerApi
  packs: PacksApi
  grading: GradingApi
  packets: PacketsApi
  agreement: AgreementApi
  judges: JudgesApi
  panel: PanelApi
  models: ModelsApi
  releases: ReleasesApi
  results: ResultsApi
  tables: TablesApi
  activity: ActivityApi
  conflicts: ConflictsApi
  support: SupportApi
}
