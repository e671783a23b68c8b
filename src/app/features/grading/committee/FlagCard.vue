<script setup lang="ts">
import { ref } from 'vue'
import type { ListedFlag } from '#core/features/grading/flags'
import { host } from '#app/data/host/client'
import { useKept } from '#app/data/use-kept'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { committee } from '../committee.phrases'
import { flagPhrases } from '../flags.phrases'

const { flag } = defineProps<{ flag: ListedFlag }>()
defineEmits<{ look: [] }>()

const text = useKept<string>(`flag-answer/${flag.key}`, '')
const changing = ref(false)

const answer = useAction(async (upheld: boolean) => {
  await host.grading.answerFlag({ flag: flag.key, upheld, text: text.value })
  text.value = ''
  changing.value = false
})

function change() {
  text.value ||= flag.answer?.text ?? ''
  changing.value = true
}
</script>

<template>
  <article class="card stack tight">
    <header class="row spread">
      <div class="row">
        <h2>{{ flag.caseId }}</h2>
        <UiBadge :tone="flag.kind === 'unsafe' ? 'fail' : 'conditional'">{{
          t(flagPhrases[flag.kind])
        }}</UiBadge>
        <span class="small muted">{{ flag.author }} · {{ dateTime(flag.at) }}</span>
      </div>
      <UiButton small @click="$emit('look')">{{ t(committee.seeResponse) }}</UiButton>
    </header>
    <p class="prose">{{ flag.text }}</p>
    <UiNotice
      v-if="flag.answer && !changing"
      :title="t(flag.answer.upheld ? flagPhrases.upheld : flagPhrases.declined)"
    >
      <p class="prose">{{ flag.answer.text }}</p>
      <p class="small muted">{{ flag.answer.author }} · {{ dateTime(flag.answer.at) }}</p>
      <template #actions
        ><UiButton small @click="change">{{ t(committee.changeAnswer) }}</UiButton></template
      >
    </UiNotice>
    <template v-else>
      <TextField v-model="text" :label="t(committee.answer)" :lines="1" />
      <ErrorNotice :error="answer.error" />
      <div class="row">
        <UiButton :disabled="answer.busy" @click="answer.run(true)">{{
          t(committee.agree)
        }}</UiButton>
        <UiButton :disabled="answer.busy" @click="answer.run(false)">{{
          t(committee.disagree)
        }}</UiButton>
      </div>
    </template>
  </article>
</template>

<style scoped>
article {
  max-width: 860px;
}
</style>
