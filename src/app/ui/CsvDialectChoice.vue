<script setup lang="ts">
import { useId } from 'vue'
import { csvDialect } from './csv-dialect'
import { csvChoice } from './csv.phrases'
import { t } from './language'
import UiChoice from './UiChoice.vue'

const hint = useId()
</script>

<template>
  <div>
    <UiChoice
      v-model="csvDialect"
      true-value="excel-es"
      false-value="standard"
      :aria-describedby="hint"
      :label="t(csvChoice.label)"
    />
    <p :id="hint" class="small muted">{{ t(csvChoice.hint) }}</p>
  </div>
</template>
