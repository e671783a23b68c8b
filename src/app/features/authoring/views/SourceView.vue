<script setup lang="ts">
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import GoldForm from '../form/GoldForm.vue'
import SourcePane from './SourcePane.vue'

const { gold } = useEditor()
</script>

<template>
  <SourcePane half="document" :title="t(phrases.publicCase)" />
  <SourcePane v-if="gold" half="gold" :title="t(phrases.gold)" />
  <GoldForm v-else />
</template>
