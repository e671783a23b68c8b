<script setup lang="ts">
import { useId } from 'vue'
import { ORIGINS } from '#core/benchmark/case-details.schema'
import { rulePhrases } from '#core/locales/case-fields'
import { t } from '#app/language'
import { formPhrases as phrases } from '#app/locales/case-form'
import { useEditor } from '../editor/use-editor'
import FieldFrame from './FieldFrame.vue'

const { content, details, opened, readonly, editDetails, patch } = useEditor()
const name = useId()
</script>

<template>
  <FieldFrame v-if="readonly" field="origin">
    <p>
      {{ details.origin ? t(rulePhrases[details.origin]) : '–' }} ·
      {{ t(content.heldOut ? rulePhrases.heldOut : rulePhrases.public) }}
    </p>
  </FieldFrame>
  <template v-else>
    <FieldFrame field="origin">
      <label v-for="origin in ORIGINS" :key="origin" class="choice">
        <input
          type="radio"
          :name
          :checked="details.origin === origin"
          @change="editDetails({ origin })"
        />
        {{ t(phrases[origin]) }}
      </label>
    </FieldFrame>
    <label class="choice">
      <input
        type="checkbox"
        :checked="content.heldOut"
        :disabled="opened.content.heldOut && !opened.mayRefile"
        @change="patch({ heldOut: !content.heldOut })"
      />
      {{ t(phrases.heldOut) }}
    </label>
  </template>
</template>
