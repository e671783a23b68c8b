<script setup lang="ts">
import type { Effort } from '#core/model/endpoint.schema'
import { effortPhrases } from '#core/model/effort.phrases'
import type { RunRequest } from '#host/contract/judges'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import NumberField from '#app/ui/NumberField.vue'
import { runStart } from '../runs.phrases'

defineProps<{
  hasHeldOut: boolean
  answered?: number
  isBeside?: boolean
  efforts?: Effort[]
  mayHideIds?: boolean
}>()
const request = defineModel<RunRequest>({ required: true })
</script>

<template>
  <div class="columns">
    <div class="stack tight">
      <label class="choice"
        ><input v-model="request.approvedOnly" type="checkbox" />{{
          t(runStart.approvedOnly)
        }}</label
      >
      <label v-if="hasHeldOut" class="choice"
        ><input v-model="request.withHeldOut" type="checkbox" />{{ t(runStart.withHeldOut) }}</label
      >
      <label v-if="mayHideIds" class="choice"
        ><input v-model="request.opaqueIds" type="checkbox" />{{ t(common.opaqueIds) }}</label
      >
      <template v-if="answered || request.again">
        <label class="choice"
          ><input v-model="request.again" type="checkbox" />{{ t(runStart.askAgain) }}</label
        >
        <p class="small muted">
          {{
            request.again ? t(runStart.secondRun) : t(runStart.leftOut, { count: answered ?? 0 })
          }}
        </p>
      </template>
      <template v-if="request.kind === 'judge'">
        <label class="choice"
          ><input v-model="request.onlyUnscored" type="checkbox" />{{
            t(runStart.onlyUnscored)
          }}</label
        >
        <p v-if="isBeside" class="small muted">{{ t(runStart.beside) }}</p>
        <label class="choice"
          ><input v-model="request.oneCase" type="checkbox" />{{ t(runStart.oneCase) }}</label
        >
      </template>
    </div>
    <NumberField
      v-if="request.kind === 'stress'"
      v-model="request.sample"
      required
      :label="t(runStart.sample)"
    />
  </div>
  <details v-if="request.kind === 'collect'" class="options">
    <summary>{{ t(runStart.repeats) }}</summary>
    <div class="columns">
      <NumberField
        v-model="request.runs"
        required
        :label="t(runStart.runs)"
        :hint="t(runStart.runsHint)"
      />
      <fieldset>
        <legend>{{ t(runStart.sweep) }}</legend>
        <div class="row levels">
          <label v-for="level in efforts" :key="level" class="choice"
            ><input v-model="request.efforts" type="checkbox" :value="level" />{{
              t(effortPhrases.level, { level })
            }}</label
          >
        </div>
        <p v-if="request.efforts.length" class="small muted">{{ t(runStart.sweepHint) }}</p>
      </fieldset>
    </div>
  </details>
</template>

<style scoped>
.columns {
  --column: 280px;
}
.levels {
  column-gap: var(--space-4);
}
</style>
