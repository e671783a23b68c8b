<script setup lang="ts">
import { useId } from 'vue'
import { rulePhrases } from '#core/features/authoring/case-fields.phrases'
import { ORIGINS } from '#core/model/case-details.schema'
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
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
