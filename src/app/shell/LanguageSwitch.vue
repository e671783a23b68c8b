<script setup lang="ts">
import { LANGUAGES } from '#core/lib/text/message'
import { language, LANGUAGE_NAMES, t } from '#app/ui/language'
import UiTabs from '#app/ui/UiTabs.vue'
import { shell } from './shell.phrases'

const OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))
</script>

<template>
  <UiTabs v-model="language" :label="t(shell.language)" :options="OPTIONS" />
</template>
