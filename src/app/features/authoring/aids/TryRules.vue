<script setup lang="ts">
import { Gavel } from '@lucide/vue'
import { ref, shallowRef, watch } from 'vue'
import { rulePhrases } from '#core/features/authoring/case-fields.phrases'
import type { CaseContent } from '#core/model/case.schema'
import type { TriggeredRule } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { useKept } from '#app/data/use-kept'
import { judgeAids } from '#app/features/judges/judges.phrases'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import JudgeChoice from './JudgeChoice.vue'

// A button with its dialog. The recommendation is kept, to try again after rewording a rule.
const { content } = defineProps<{ content: CaseContent }>()

const isOpen = ref(false)
const judge = ref('')
const recommendation = useKept<string>('aid/try-rules', '')
const triggered = shallowRef<TriggeredRule[]>()

const ask = useAction(async () => {
  triggered.value = undefined
  triggered.value = await host.judges.tryRules(judge.value, content, recommendation.value)
})
watch([isOpen, judge, recommendation], () => (triggered.value = undefined))
</script>

<template>
  <div>
    <UiButton small :icon="Gavel" @click="isOpen = true">{{ t(judgeAids.tryRules) }}</UiButton>
    <UiDialog
      v-if="isOpen"
      :title="t(judgeAids.tryRules)"
      :width="640"
      :action="ask"
      :confirm="t(judgeAids.ask)"
      :cancel="t(common.close)"
      :disabled="!judge"
      @close="isOpen = false"
    >
      <JudgeChoice v-model="judge" />
      <TextField
        v-model="recommendation"
        :label="t(judgeAids.recommendation)"
        :hint="t(judgeAids.tryHint)"
        required
        :readonly="ask.busy"
        :lines="3"
      />
      <div v-if="triggered" class="stack tight" role="status">
        <UiNotice v-if="!triggered.length">{{ t(judgeAids.noneTriggered) }}</UiNotice>
        <UiNotice
          v-for="({ description, severity, justification }, at) in triggered"
          :key="at"
          :tone="severity === 'critical' ? 'fail' : 'conditional'"
          :title="`${t(rulePhrases[severity])}: ${t(description)}`"
          >{{ justification }}</UiNotice
        >
      </div>
    </UiDialog>
  </div>
</template>
