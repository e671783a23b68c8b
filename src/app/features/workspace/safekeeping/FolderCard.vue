<script setup lang="ts">
import type { OpenWorkspace } from '#host/contract/workspace'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import UiNotice from '#app/ui/UiNotice.vue'
import GoodNews from './GoodNews.vue'
import { safekeeping } from './safekeeping.phrases'
import { TONES } from './tones'

defineProps<{ open: OpenWorkspace }>()

const index = useIndex()
</script>

<template>
  <section class="card stack">
    <div>
      <h2>{{ t(safekeeping.folder) }}</h2>
      <p class="small muted prose">{{ open.folder }}</p>
    </div>
    <UiNotice v-if="open.trouble" tone="fail">{{ t(open.trouble) }}</UiNotice>
    <GoodNews v-else-if="!open.findings.length">{{ t(safekeeping.sound) }}</GoodNews>
    <UiNotice
      v-for="{ id, severity, message, files } in open.findings"
      :key="id"
      :tone="TONES[severity]"
    >
      {{ t(message) }}
      <details v-if="files.length" class="small">
        <summary>{{ t(safekeeping.files, { count: files.length }) }}</summary>
        <p v-for="file in files" :key="file">{{ file }}</p>
      </details>
    </UiNotice>
    <GoodNews v-if="index.mended && open.returning">{{ t(safekeeping.indexMended) }}</GoodNews>
  </section>
</template>
