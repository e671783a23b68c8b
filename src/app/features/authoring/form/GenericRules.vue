<script setup lang="ts">
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import FieldFrame from './FieldFrame.vue'
import GenericRule from './GenericRule.vue'

const { pack } = useEditor()
</script>

<template>
  <FieldFrame v-if="pack.generic_fails.length" field="genericFails" :hint="t(phrases.genericHint)">
    <ul class="plain-list stack tight">
      <GenericRule v-for="rule in pack.generic_fails" :key="rule.id" :rule />
    </ul>
  </FieldFrame>
</template>
