<script setup lang="ts">
import type { Half } from '#core/features/authoring/draft.schema'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { editorPhrases as phrases } from '../editor.phrases'
import { useEditor } from '../editor/use-editor'

defineProps<{ half: Half }>()

const { unread, view, change } = useEditor()
</script>

<template>
  <UiNotice v-if="unread[half] !== undefined" tone="conditional">
    <div class="stack tight">
      {{ t(phrases.unread) }}
      <div class="row">
        <UiButton small @click="view = 'source'">{{ t(phrases.fixSource) }}</UiButton>
        <UiButton small @click="change({ unread: { ...unread, [half]: undefined } })">{{
          t(phrases.dropSource)
        }}</UiButton>
      </div>
    </div>
  </UiNotice>
</template>
