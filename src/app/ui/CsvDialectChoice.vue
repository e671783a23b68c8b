<script setup lang="ts">
import { useId } from 'vue'
import { csvDialect } from './csv-dialect'
import { csvChoice } from './csv.phrases'
import { t } from './language'

const hint = useId()
</script>

<template>
  <div>
    <label class="choice"
      ><input
        v-model="csvDialect"
        type="checkbox"
        true-value="excel-es"
        false-value="standard"
        :aria-describedby="hint"
      />{{ t(csvChoice.label) }}</label
    >
    <p :id="hint" class="small muted">{{ t(csvChoice.hint) }}</p>
  </div>
</template>
