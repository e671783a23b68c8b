import type { HostContext } from '#host/context'
import type { ReleasesApi } from '#host/contract/releases'

/** Releases need the report and the scanner's word lists, so they load on first use, not at launch. */
export function releasesService(context: HostContext): ReleasesApi {
  const lazily =
    <Name extends keyof ReleasesApi>(name: Name) =>
    async (...args: unknown[]) => {
      const { releasesApi } = await import('#host/releases/service')
      return Reflect.apply(releasesApi(context)[name], undefined, args) as never
    }
  return {
    overview: lazily('overview'),
    plan: lazily('plan'),
    preview: lazily('preview'),
    previewPaths: lazily('previewPaths'),
    previewFile: lazily('previewFile'),
    publish: lazily('publish'),
    justifications: lazily('justifications'),
    setApproved: lazily('setApproved'),
    startNextEdition: lazily('startNextEdition'),
    compare: lazily('compare'),
    saveProof: lazily('saveProof'),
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
