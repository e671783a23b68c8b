<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { judgePhrases } from '#core/features/judges/judges.phrases'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { tellsCaseId } from '#core/model/prompt'
import type { RunRequest } from '#host/contract/judges'
import { useEditionPrompt } from '#app/data/edition-prompt'
import { host } from '#app/data/host/client'
import { promptForm } from '#app/features/packs/prompt.phrases'
import PromptDialog from '#app/features/packs/PromptDialog.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { judgeTerms } from '../help.phrases'
import LimitFields from '../LimitFields.vue'
import { runStart } from '../runs.phrases'
import RunChoices from './RunChoices.vue'
import RunClearance from './RunClearance.vue'
import RunSize from './RunSize.vue'
import SentDialog from './SentDialog.vue'
import { useRunRequest } from './use-run-request'

const { kind, who } = defineProps<{ kind: RunRequest['kind']; who: string }>()
const emit = defineEmits<{ close: [] }>()

const { request, hasHeldOut, preparation, isCurrent, error, prepare } = useRunRequest({
  kind,
  who,
})
const limits = ref({ ...DEFAULT_LIMITS })
const isShowing = ref(false)
const prompt = useEditionPrompt(() => (kind === 'collect' ? request.value.version : undefined))
const lacksPrompt = computed(() => prompt.value?.source === 'unknown')
const isAddingPrompt = ref(false)
watch(lacksPrompt, prepare)
const canStart = computed(
  () => isCurrent.value && !!preparation.value?.calls && !preparation.value.needConsent.length,
)

const start = useAction(async () => {
  if (!preparation.value || !canStart.value) return
  // A refusal may mean that the benchmark has changed, so the estimate is made again.
  await host.judges
    .start(request.value, limits.value, preparation.value.stamp)
    .catch(async (failure: unknown) => {
      await prepare()
      throw failure
    })
  emit('close')
})

function onAgreed() {
  isShowing.value = false
  void prepare()
}
</script>

<template>
  <UiDialog
    :title="t(runStart.title, { kind, who })"
    :width="760"
    :action="start"
    :confirm="t(runStart.start)"
    :icon="Play"
    :disabled="!canStart"
    @close="emit('close')"
  >
    <p v-if="kind === 'stress'" class="muted">{{ t(judgeTerms.stress.meaning) }}</p>
    <UiNotice v-if="lacksPrompt" tone="conditional">
      {{ t(promptForm.source, { source: 'unknown' }) }}
      <template #actions
        ><UiButton small @click="isAddingPrompt = true">{{ t(promptForm.add) }}</UiButton></template
      >
    </UiNotice>
    <RunChoices
      v-else
      v-model="request"
      :may-hide-ids="prompt.value && !tellsCaseId(prompt.value.template)"
      :has-held-out
      :efforts="preparation?.efforts"
      :answered="preparation?.answered"
      :is-beside="preparation?.isBeside"
    />
    <progress v-if="!preparation && !error" :aria-label="t(runStart.cost)" />
    <template v-if="preparation?.calls">
      <RunSize :preparation />
      <UiNotice v-if="preparation.planFixedAt">{{
        t(runStart.underPlan, { at: dateTime(preparation.planFixedAt) })
      }}</UiNotice>
      <UiNotice v-else-if="kind === 'judge'" tone="conditional">
        {{ t(judgePhrases.exploratory) }}
        <template #actions
          ><UiButton small to="/panel/answer">{{ t(runStart.toPanel) }}</UiButton></template
        >
      </UiNotice>
      <RunClearance v-model="request.waiver" :preparation :kind @show="isShowing = true" />
      <LimitFields v-model="limits" :priced="preparation.cost !== undefined" />
    </template>
    <UiNotice v-else-if="preparation">{{
      t(preparation.answered ? runStart.allAnswered : runStart.nothing)
    }}</UiNotice>
    <ErrorNotice v-if="!lacksPrompt" :error />
  </UiDialog>
  <PromptDialog
    v-if="isAddingPrompt && prompt.value"
    :held="prompt.value"
    @close="isAddingPrompt = false"
  />
  <SentDialog
    v-if="isShowing && preparation"
    :request
    :preparation
    @close="isShowing = false"
    @agreed="onAgreed"
  />
</template>
