<script setup lang="ts">
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import { t } from '#app/ui/language'
import UiNotice from '#app/ui/UiNotice.vue'
import { useEdition } from './edition-store'
import { results } from './results.phrases'

const edition = useEdition()
</script>

<template>
  <HiddenNotice :version="edition.version" />
  <UiNotice v-if="edition.frozenRubric">{{
    t(results.frozenRubric, { version: edition.version })
  }}</UiNotice>
</template>
