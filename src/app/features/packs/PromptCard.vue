<script setup lang="ts">
import { ref } from 'vue'
import { useEditionPrompt } from '#app/data/edition-prompt'
import { useIndex } from '#app/data/index/store'
import { useCommands } from '#app/shell/guidance'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { promptForm as phrases } from './prompt.phrases'
import PromptDialog from './PromptDialog.vue'

const index = useIndex()
const prompt = useEditionPrompt(() => index.version)
const isOpen = ref(false)

useCommands(() => [{ name: phrases.title, run: () => (isOpen.value = true) }])
</script>

<template>
  <section class="card stack tight">
    <h2>{{ t(phrases.title) }}</h2>
    <template v-if="prompt.value">
      <p class="muted">{{ t(phrases.source, { source: prompt.value.source }) }}</p>
      <div class="row">
        <UiButton @click="isOpen = true">{{
          t(
            prompt.value.isFixed
              ? phrases.read
              : prompt.value.source === 'unknown'
                ? phrases.add
                : phrases.edit,
          )
        }}</UiButton>
      </div>
      <PromptDialog v-if="isOpen" :held="prompt.value" @close="isOpen = false" />
    </template>
    <ErrorNotice :error="prompt.error" />
  </section>
</template>
