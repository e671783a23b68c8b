<script setup lang="ts">
import { LANGUAGES, type Localized } from '#core/lib/text/message'
import { t } from '#app/ui/language'
import { rubric } from './packs.phrases'

defineProps<{ label: string }>()
const text = defineModel<Localized>({ required: true })
</script>

<template>
  <label v-for="language in LANGUAGES" :key="language" class="localized">
    <span class="small muted" aria-hidden="true">{{ language.toUpperCase() }}</span>
    <textarea
      v-model="text[language]"
      :lang="language"
      :aria-label="t(rubric.inLanguage, { label, language })"
      :placeholder="label"
    />
  </label>
</template>

<style scoped>
.localized {
  position: relative;
  flex: 1 1 170px;
  align-self: start;
}
span {
  position: absolute;
  top: 7px;
  left: 9px;
}
textarea {
  padding-left: 34px;
}
</style>
