<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import { doubts as phrases } from '../doubts.phrases'
import { useClearedWords } from '../use-cleared-words'

const cleared = useClearedWords()
</script>

<template>
  <details v-if="cleared.words?.length" class="card slim">
    <summary>{{ t(phrases.cleared, { count: cleared.words.length }) }}</summary>
    <p class="small muted">{{ t(phrases.clearedWhy) }}</p>
    <ul class="plain-list row">
      <li v-for="word in cleared.words" :key="word" class="row unbroken">
        {{ word }}
        <IconButton
          :icon="Undo2"
          :label="t(phrases.askAgain, { word })"
          @click="cleared.set([word], false)"
        />
      </li>
    </ul>
  </details>
</template>
