<script setup lang="ts">
import { t } from '#app/ui/language'
import { useEdition } from './edition-store'
import { results } from './results.phrases'

const edition = useEdition()
</script>

<template>
  <select
    v-if="edition.versions.length > 1"
    v-model="edition.version"
    :aria-label="t(results.edition)"
  >
    <option v-for="version in edition.versions" :key="version">{{ version }}</option>
  </select>
</template>

<style scoped>
select {
  width: auto;
}
</style>
