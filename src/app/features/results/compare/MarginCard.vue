<script setup lang="ts">
import { ref } from 'vue'
import type { FixedMargin } from '#core/features/results/margin'
import { Margin } from '#core/features/results/margin.schema'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { host } from '#app/data/host/client'
import { dateTime, number, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiField from '#app/ui/UiField.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiNumber from '#app/ui/UiNumber.vue'
import { useAction } from '#app/ui/use-action'
import { resultTerms } from '../help.phrases'
import { versus } from '../results.phrases'

const { version } = defineProps<{
  margin?: FixedMargin & { beforehand: boolean }
  version: string
}>()

const typed = ref<number>()
const fix = useAction(async () => {
  const margin = typed.value ?? NaN
  if (!conforms(Margin, { version, margin })) throw new Refusal(versus.badMargin)
  await host.results.fixMargin(version, margin)
  typed.value = undefined
})
</script>

<template>
  <form class="card stack tight" @submit.prevent="fix.run()">
    <UiHeading :title="t(versus.margin)" :text="t(versus.marginText)" :term="resultTerms.margin" />
    <template v-if="margin">
      <p>
        {{
          t(versus.fixed, {
            margin: number(margin.margin, 3),
            author: margin.author,
            when: dateTime(margin.at),
          })
        }}
      </p>
      <UiNotice v-if="!margin.beforehand" tone="conditional">{{ t(versus.exploratory) }}</UiNotice>
    </template>
    <UiField v-slot="control" :label="t(versus.newMargin)" :error="fix.error && t(fix.error)">
      <UiNumber v-model="typed" v-bind="control" :placeholder="number(0.05, 2)" />
    </UiField>
    <UiButton type="submit" :busy="fix.busy">{{ t(versus.fix) }}</UiButton>
  </form>
</template>
