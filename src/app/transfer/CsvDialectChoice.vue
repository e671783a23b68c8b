<script setup lang="ts">
import { useId } from 'vue'
import { t } from '#app/language'
import { csvChoice } from '#app/locales/transfer'
import { csvDialect } from './csv-dialect'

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
