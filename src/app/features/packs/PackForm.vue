<script setup lang="ts">
import { ref } from 'vue'
import { t } from '#app/ui/language'
import UiTabs from '#app/ui/UiTabs.vue'
import CaseTypesForm from './CaseTypesForm.vue'
import CriteriaForm from './CriteriaForm.vue'
import GenericFailsForm from './GenericFailsForm.vue'
import NamedKeys from './NamedKeys.vue'
import { rubric } from './packs.phrases'
import ScoringForm from './ScoringForm.vue'
import { usePackForm } from './store'

const PARTS = ['general', 'criteria', 'families', 'generic_fails', 'case_types'] as const

const form = usePackForm()
const part = ref<(typeof PARTS)[number]>('general')
</script>

<template>
  <div class="stack">
    <UiTabs
      v-model="part"
      :label="t(rubric.name)"
      :options="PARTS.map((value) => ({ value, label: t(rubric[value]) }))"
    />
    <p v-if="part === 'families' || part === 'case_types'" class="small muted">
      {{ t(rubric.keyHint) }}
    </p>
    <ScoringForm v-if="part === 'general'" />
    <CriteriaForm v-else-if="part === 'criteria'" />
    <div v-else-if="part === 'families'" class="card">
      <NamedKeys v-model="form.pack.families" :label="t(rubric.families)" />
    </div>
    <GenericFailsForm v-else-if="part === 'generic_fails'" />
    <CaseTypesForm v-else />
  </div>
</template>
