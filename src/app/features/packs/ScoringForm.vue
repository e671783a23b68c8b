<script setup lang="ts">
import { computed } from 'vue'
import { maxTotal } from '#core/model/pack'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import UiField from '#app/ui/UiField.vue'
import UiNumber from '#app/ui/UiNumber.vue'
import LocalizedInput from './LocalizedInput.vue'
import { rubric } from './packs.phrases'
import { usePackForm } from './store'

const form = usePackForm()
const max = computed(() => maxTotal(form.pack))
</script>

<template>
  <div class="card stack">
    <fieldset>
      <legend>{{ t(rubric.title) }}</legend>
      <div class="row"><LocalizedInput v-model="form.pack.name" :label="t(rubric.title)" /></div>
    </fieldset>
    <div class="columns" style="--column: 280px">
      <TextField
        v-for="field in ['id', 'case_prefix'] as const"
        :key="field"
        v-model.trim="form.pack[field]"
        :label="t(rubric[field])"
        :hint="t(rubric[`${field}Hint`])"
      />
      <UiField
        v-for="field in ['pass', 'conditional'] as const"
        :key="field"
        v-slot="control"
        :label="t(rubric[field])"
        :hint="max ? t(rubric.outOf, { max }) : undefined"
      >
        <UiNumber v-model="form.pack.thresholds[field]" v-bind="control" />
      </UiField>
      <UiField v-slot="control" :label="t(rubric.alpha)" :hint="t(rubric.alphaHint)">
        <UiNumber v-model="form.pack.alpha" v-bind="control" />
      </UiField>
      <UiField v-slot="control" :label="t(rubric.max_case_fails)">
        <UiNumber v-model="form.pack.max_case_fails" whole v-bind="control" />
      </UiField>
    </div>
    <fieldset>
      <legend>{{ t(rubric.recoverable_fail) }}</legend>
      <UiChoice
        v-for="value in ['sets', 'caps'] as const"
        :key="value"
        v-model="form.pack.recoverable_fail"
        radio
        name="recoverable"
        :value
        :label="t(rubric[value])"
      />
    </fieldset>
  </div>
</template>
