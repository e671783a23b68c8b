<script setup lang="ts">
import { t } from '#app/ui/language'
import UiNotice from '#app/ui/UiNotice.vue'
import { editorPhrases as phrases } from '../editor.phrases'
import { useEditor } from './use-editor'

const { hasUnread, checks, showObstacle } = useEditor()
</script>

<template>
  <UiNotice
    class="small"
    banner
    tone="fail"
    role="alert"
    data-check="refusal"
    :title="t(phrases.notYet)"
  >
    <p v-if="hasUnread">{{ t(phrases.unreadFirst) }}</p>
    <ul class="plain-list">
      <li v-for="{ about, message } in checks.obstacles.value" :key="about">
        <button type="button" class="text-button" @click="showObstacle(about)">
          {{ t(message) }}
        </button>
      </li>
    </ul>
  </UiNotice>
</template>

<style scoped>
button {
  padding: 3px 0;
  text-decoration: underline;
}
</style>
