<script setup lang="ts">
import { LANGUAGES } from '#core/text/message'
import { language, LANGUAGE_NAMES, t } from '#app/language'
import { shell } from '#app/locales/shell'
import UiTabs from '#app/ui/UiTabs.vue'

const OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))
</script>

<template>
  <UiTabs v-model="language" :label="t(shell.language)" :options="OPTIONS" />
</template>
