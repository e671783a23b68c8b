<script setup lang="ts">
import { FileKey, PenLine } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { blockMarkup } from '#core/features/agreement/view/markup'
import { waiverLines } from '#core/features/releases/caveats'
import { verifyPhrases } from '#core/features/releases/signing.phrases'
import type { Verification } from '#core/features/releases/signing/verify'
import type { CheckedProof, ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import ReportMarkup from '#app/shell/ReportMarkup.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { language, t } from '#app/ui/language'
import ProblemList from '#app/ui/ProblemList.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTerm from '#app/ui/UiTerm.vue'
import { useAction } from '#app/ui/use-action'
import { releaseTerms } from '../help.phrases'
import KeyBadges from '../keys/KeyBadges.vue'
import { keeping, verifying } from '../published.phrases'
import { useOwnKey } from '../use-own-key'
import CosignDialog from './CosignDialog.vue'

const TONES = {
  broken: 'fail',
  test: 'conditional',
  untrusted: 'conditional',
  trusted: 'pass',
} as const

const { path, result, overview } = defineProps<{
  path: string
  result: Verification
  overview: ReleasesOverview
}>()
const emit = defineEmits<{ changed: [path: string] }>()

const ownKey = useOwnKey(() => overview)
const payload = computed(() => (result.verdict === 'broken' ? undefined : result.manifest?.payload))
const release = computed(() => payload.value?.release ?? '')
const hasSigned = computed(() => result.signers.some(({ key }) => key.x === ownKey.value?.key.x))
const ownerOf = (x: string) => overview.keys.find(({ key }) => key.x === x)?.member
const isZip = computed(() => /\.zip$/i.test(path))
const cosigning = ref(false)

const trust = useAction(async (x: string) => {
  await host.releases.trust(path, x)
  emit('changed', path)
})

const proof = shallowRef<CheckedProof>()
const checkProof = useAction(async () => {
  proof.value = undefined
  const file = await pickPath({ kind: 'file', title: t(verifying.proof), extensions: ['json'] })
  if (file) proof.value = await host.releases.checkProof(path, file, language.value)
})
</script>

<template>
  <section class="card stack" :aria-label="path">
    <UiNotice
      :tone="TONES[result.verdict]"
      :title="t(verifyPhrases[result.verdict], { release })"
      role="status"
      >{{ path }}</UiNotice
    >
    <ProblemList v-if="result.problems.length" :problems="result.problems" />
    <template v-if="payload">
      <div class="stack tight">
        <h3>{{ t(verifying.signers) }}</h3>
        <div v-for="{ key, fingerprint, trusted } in result.signers" :key="key.x" class="row">
          <b>{{ ownerOf(key.x) ?? t(keeping.colleague) }}</b>
          <UiTerm :term="releaseTerms.fingerprint">{{ t(releaseTerms.fingerprint.name) }}</UiTerm>
          <code>{{ fingerprint }}</code>
          <UiBadge v-if="!key.test" :tone="trusted ? 'pass' : 'conditional'">{{
            t(trusted ? verifying.trusted : verifying.untrusted)
          }}</UiBadge>
          <KeyBadges :public-key="key" />
          <UiButton v-if="!trusted && !key.test" small @click="trust.run(key.x)">{{
            t(verifying.trust)
          }}</UiButton>
        </div>
      </div>
      <div v-if="payload.waivers.length" class="small muted">
        <p v-for="(line, at) in waiverLines(payload)" :key="at">{{ t(line) }}</p>
      </div>
      <div class="row">
        <UiButton v-if="!hasSigned && !isZip" :icon="PenLine" @click="cosigning = true">{{
          t(verifying.cosign)
        }}</UiButton>
        <UiButton v-if="payload.salted_by" :icon="FileKey" @click="checkProof.run()">{{
          t(verifying.proof)
        }}</UiButton>
      </div>
      <p v-if="!hasSigned && isZip" class="small muted">{{ t(verifying.needsFolder) }}</p>
      <ErrorNotice :error="trust.error ?? checkProof.error" />
      <UiNotice v-if="proof" :tone="proof.holds ? 'pass' : 'fail'" role="status">
        {{
          t(proof.holds ? verifyPhrases.proved : verifyPhrases.disproved, {
            id: proof.caseId,
            release,
          })
        }}
      </UiNotice>
      <div v-if="proof?.gold" class="card private">
        <ReportMarkup :parts="[blockMarkup(proof.gold)]" />
      </div>
    </template>
    <CosignDialog
      v-if="cosigning"
      :path
      :release
      :overview
      @close="cosigning = false"
      @signed="emit('changed', path)"
    />
  </section>
</template>
