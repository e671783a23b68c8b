<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { configurationOf, type JudgeRun } from '#core/model/judge-runs'
import { host } from '#app/data/host/client'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, number, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiTable from '#app/ui/UiTable.vue'
import { useAction } from '#app/ui/use-action'
import { sideBySide as phrases } from '../runs.phrases'

const { runs } = defineProps<{ runs: JudgeRun[]; isChosen: boolean }>()

const whose = computed(() => ({ judge: runs[0]?.judge ?? '', version: runs[0]?.version ?? '' }))
const counting = computed(() => configurationOf(runs.find(({ counted }) => counted)?.id))
const choose = useAction((configuration?: string) =>
  host.judges.chooseRun({ ...whose.value, configuration }),
)
</script>

<template>
  <section class="stack tight" :aria-label="t(phrases.title, whose)">
    <h2>{{ t(phrases.title, whose) }}</h2>
    <div class="row spread">
      <p class="small muted">{{ t(isChosen ? phrases.chosen : phrases.rule) }}</p>
      <UiButton v-if="isChosen" small @click="choose.run()">{{ t(phrases.unchoose) }}</UiButton>
    </div>
    <UiTable
      v-slot="{ row: { id, at, model, scored, counted } }"
      :rows="runs"
      :row-key="({ id }) => id"
      :columns="[
        phrases.run,
        phrases.began,
        phrases.model,
        { title: phrases.scored, class: 'number' },
        phrases.standing,
      ]"
    >
      <th scope="row">{{ id || t(phrases.unnamed) }}</th>
      <td>{{ dateTime(at) }}</td>
      <td>{{ model }}</td>
      <td class="number">{{ number(scored) }}</td>
      <td>
        <div class="row spread">
          <UiBadge v-if="counted" tone="accent" :icon="Check">{{
            t(counted < scored ? phrases.countsInPart : phrases.counts, { counted })
          }}</UiBadge>
          <span v-else class="muted">{{ t(phrases.kept) }}</span>
          <UiButton
            v-if="configurationOf(id) !== counting"
            small
            @click="choose.run(configurationOf(id))"
            >{{ t(phrases.choose) }}</UiButton
          >
        </div>
      </td>
    </UiTable>
    <ErrorNotice :error="choose.error" />
  </section>
</template>
