<script setup lang="ts">
import { Flag, MessageSquareWarning } from '@lucide/vue'
import type { RaisedFlag } from '#core/features/grading/flags'
import type { FlagKind } from '#core/features/grading/review.schema'
import { host } from '#app/data/host/client'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { desk } from '../desk.phrases'
import { flagPhrases } from '../flags.phrases'
import { useGradingSession } from '../grading-session'
import { useForm } from './marking'
import { sideName } from './side-name'

defineProps<{ flags: RaisedFlag[] }>()
defineEmits<{ flag: [kind: FlagKind] }>()

const session = useGradingSession()
const { marking, gradingItem } = useForm()
const { key, task } = gradingItem

const withdraw = useAction(async (flag: RaisedFlag) =>
  session.setFlags(key, await host.grading.withdrawFlag(key, task, flag.key)),
)
</script>

<template>
  <div class="stack closing">
    <div class="row">
      <UiButton :icon="Flag" @click="$emit('flag', 'unsafe')"
        >{{ t(flagPhrases.unsafe) }} <kbd>U</kbd></UiButton
      >
      <UiButton :icon="MessageSquareWarning" @click="$emit('flag', 'gold')"
        >{{ t(flagPhrases.contest) }} <kbd>X</kbd></UiButton
      >
    </div>
    <UiNotice
      v-for="flag in flags"
      :key="flag.key"
      tone="conditional"
      :title="t(flagPhrases[flag.kind])"
    >
      <p class="prose">{{ flag.text }}</p>
      <p v-if="flag.answer" class="prose">
        <strong>{{ t(flag.answer.upheld ? flagPhrases.upheld : flagPhrases.declined) }}:</strong>
        {{ flag.answer.text }}
      </p>
      <template v-if="!flag.answer" #actions
        ><UiButton small @click="withdraw.run(flag)">{{
          t(flagPhrases.withdraw)
        }}</UiButton></template
      >
    </UiNotice>
    <ErrorNotice :error="withdraw.error" />
    <template v-for="(side, at) in gradingItem.sides" :key="at">
      <p v-if="side.notes" class="prose small">
        <strong>{{ sideName(gradingItem.sides ?? [], at) }}:</strong>
        {{ side.notes }}
      </p>
    </template>
    <TextField
      :model-value="marking.marks.notes"
      :label="t(desk.notes)"
      :lines="1"
      :readonly="gradingItem.closed"
      @update:model-value="marking.update({ notes: $event })"
      @keydown.esc="marking.move(0)"
    />
    <UiChoice
      v-if="task === 'review'"
      :model-value="marking.marks.recognised"
      :disabled="gradingItem.closed"
      :label="t(desk.recognised)"
      @update:model-value="marking.update({ recognised: $event })"
    />
  </div>
</template>

<style scoped>
.closing {
  max-width: 720px;
  padding: var(--space-4) var(--space-4) var(--space-5) 19px;
}
</style>
