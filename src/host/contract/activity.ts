import type { ActivityPage, ActivityQuery } from '#core/features/activity/activity'

/** Who did what in the workspace. It is for the committee. */
export interface ActivityApi {
  page(query: ActivityQuery): Promise<ActivityPage>
  /** Everyone who is or was a member. */
  members(): Promise<{ id: string; name?: string }[]>
}
