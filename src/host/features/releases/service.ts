import type { ReleasesApi } from '#host/contract/releases'
import type { HostContext } from '#host/storage/context'
import type { ReleaseActions } from './actions'

/** Releases need the report and the scanner's word lists, so they load on first use, not at launch. */
export function releasesService(context: HostContext): ReleasesApi {
  const committee = () => context.session('committee')
  const marking = () => import('./justifications')
  const lazily =
    <Name extends keyof ReleaseActions>(name: Name) =>
    async (...args: unknown[]) => {
      const { releaseActions } = await import('./actions')
      return Reflect.apply(releaseActions(context)[name], undefined, args) as never
    }
  return {
    overview: async () => (await import('./overview')).overviewOf(context),
    plan: lazily('plan'),
    preview: lazily('preview'),
    previewPaths: lazily('previewPaths'),
    previewFile: lazily('previewFile'),
    publish: lazily('publish'),
    adopt: lazily('adopt'),
    justifications: async (...asked) => (await marking()).justificationsOf(committee(), ...asked),
    setApproved: async (...asked) => (await marking()).setApproved(committee(), ...asked),
    startNextEdition: lazily('startNextEdition'),
    compare: lazily('compare'),
    saveProof: lazily('saveProof'),
    locate: lazily('locate'),
    verify: lazily('verify'),
    checkProof: lazily('checkProof'),
    cosign: lazily('cosign'),
    trust: lazily('trust'),
    distrust: lazily('distrust'),
    makeKey: lazily('makeKey'),
    retireKey: lazily('retireKey'),
    saveKeyList: lazily('saveKeyList'),
    saveArchive: lazily('saveArchive'),
    restoreArchive: lazily('restoreArchive'),
  }
}
