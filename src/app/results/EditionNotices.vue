<script setup lang="ts">
import HiddenNotice from '#app/grading/HiddenNotice.vue'
import { t } from '#app/language'
import { results } from '#app/locales/results'
import UiNotice from '#app/ui/UiNotice.vue'
import { useEdition } from './edition-store'

const edition = useEdition()
</script>

<template>
  <HiddenNotice :version="edition.version" />
  <UiNotice v-if="edition.frozenRubric">{{
    t(results.frozenRubric, { version: edition.version })
  }}</UiNotice>
</template>
