<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { BoardRow } from '#core/features/audit/rows'
import { noteKinds } from '#core/features/releases/site/site.phrases'
import type { ModelHistory } from '#host/contract/models'
import RowStatus from '#app/features/results/RowStatus.vue'
import { date, number, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { rowHistory } from '../models.phrases'
import NoteDialog from './NoteDialog.vue'

const { events } = defineProps<{ subject: string; events: ModelHistory['events'] }>()

const lines = computed(() =>
  events.map((event) => ({ result: undefined, note: undefined, ...event })),
)
const noting = shallowRef<{ release: string; hash: string; subjectVersion: string }>()
</script>

<template>
  <section class="card stack tight" :aria-label="t(rowHistory.title)">
    <h2>{{ t(rowHistory.title) }}</h2>
    <p v-if="!events.length" class="muted">{{ t(rowHistory.none) }}</p>
    <div
      v-for="({ release, hash, at, canNote, result, note }, place) in lines"
      :key="place"
      class="stack snug"
      :class="{ ruled: place }"
    >
      <span class="small muted">{{ release }} · {{ date(at) }}</span>
      <div v-if="result" class="row">
        <b>Q {{ number(result.q, 3) }}</b>
        <RowStatus :status="result.status as BoardRow['status']" />
        <UiButton
          v-if="canNote"
          small
          variant="quiet"
          @click="noting = { release, hash, subjectVersion: result.subject_version }"
          >{{ t(rowHistory.add) }}</UiButton
        >
      </div>
      <p v-else-if="note">
        <UiBadge tone="conditional">{{ t(noteKinds[note.row_note]) }}</UiBadge> {{ note.reason }}
      </p>
    </div>
    <NoteDialog v-if="noting" v-bind="noting" :subject @close="noting = undefined" />
  </section>
</template>
