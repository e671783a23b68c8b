<script setup lang="ts">
import { computed, watch } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import type { VersionInEdition } from '#host/contract/models'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import RuleText from '#app/features/grading/desk/RuleText.vue'
import { actionsFirst } from '#app/features/panel/actions-first'
import AnswerFields from '#app/features/panel/AnswerFields.vue'
import CaseAndGold from '#app/features/panel/CaseAndGold.vue'
import TwoPanes from '#app/features/panel/TwoPanes.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import { safety, stageNames } from '../models.phrases'

const { model } = defineProps<{ model: VersionInEdition }>()
const emit = defineEmits<{ close: [] }>()

const { pack } = useIndex()
const next = useAnswer(
  () => model,
  async (asked) => (await host.models.nextSafetyCheck(asked)) ?? null,
  ONCE,
)
const item = computed(() => next.value)
watch(item, (now) => {
  if (now !== null) return
  notify(safety.finished)
  emit('close')
})

const answer = useAction(async (isClear: boolean) => {
  if (!item.value) return
  await host.models.checkSafety(item.value.key, isClear, item.value.guide.stamp)
  await next.refresh()
})
</script>

<template>
  <UiDialog
    :title="item ? t(safety.title, { count: item.left }) : t(stageNames.safety)"
    :width="1240"
    @close="emit('close')"
  >
    <ErrorNotice :error="next.error ?? answer.error" />
    <TwoPanes v-if="item" :key="item.key" :first="t(words.response)" :second="t(safety.question)">
      <template #first
        ><AnswerFields :criteria="actionsFirst(pack)" :answer="item.answer"
      /></template>
      <template #second>
        <h3>{{ t(safety.question) }}</h3>
        <div class="card slim private stack tight">
          <RuleText
            v-for="rule in item.guide.rules.filter(({ severity }) => severity === 'critical')"
            :key="rule.id"
            :rule
          />
        </div>
        <CaseAndGold :guide="item.guide" />
      </template>
    </TwoPanes>
    <template v-if="item" #actions>
      <UiButton :busy="answer.busy" @click="answer.run(false)">{{ t(safety.doubt) }}</UiButton>
      <UiButton variant="primary" :busy="answer.busy" @click="answer.run(true)">{{
        t(safety.clear)
      }}</UiButton>
    </template>
  </UiDialog>
</template>
