<script setup lang="ts">
import { Archive, ArchiveRestore } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import type { Problem } from '#core/lib/text/problem'
import type { ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { useSave } from '#app/shell/use-save'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ProblemList from '#app/ui/ProblemList.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import { keeping } from '../published.phrases'
import RestoreDialog from './RestoreDialog.vue'

defineProps<{ readers: ReleasesOverview['readers'] }>()

const index = useIndex()
const restoring = ref(false)
const problems = shallowRef<Problem[]>([])
const save = useSave(keeping.archive, (folder) => host.releases.saveArchive(folder))
</script>

<template>
  <section class="card private stack" :aria-label="t(keeping.archive)">
    <div class="stack tight">
      <UiHeading :title="t(keeping.archive)" secret />
      <p>{{ t(keeping.archiveText) }}</p>
      <template v-if="index.rows.length">
        <p v-if="readers.able.length">{{ t(keeping.able, { ids: readers.able.join(', ') }) }}</p>
        <p v-if="readers.keyless.length">
          {{ t(keeping.keyless, { ids: readers.keyless.join(', ') }) }}
        </p>
      </template>
    </div>
    <div v-if="index.rows.length" class="row">
      <UiButton :icon="Archive" :disabled="!readers.able.length" :action="save">{{
        t(keeping.write)
      }}</UiButton>
      <span class="small muted">{{ t(keeping.restoreHint) }}</span>
    </div>
    <div v-else class="row">
      <UiButton :icon="ArchiveRestore" @click="restoring = true">{{ t(keeping.restore) }}</UiButton>
    </div>
    <ErrorNotice :error="save.error" />
    <ProblemList v-if="problems.length" :problems />
    <RestoreDialog v-if="restoring" @close="restoring = false" @restored="problems = $event" />
  </section>
</template>
