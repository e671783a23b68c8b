<script setup lang="ts">
import { outlastsSending, type Impact } from '#core/features/authoring/impact'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import { useEditor } from '../editor/use-editor'
import { impactPhrases as phrases } from '../review.phrases'
import MoveTable from './MoveTable.vue'

defineProps<{ impact: Impact }>()

const { apply, opened } = useEditor()
const workspace = useWorkspace()
</script>

<template>
  <UiDialog
    :title="t(phrases.title)"
    :width="620"
    :work="() => apply(true)"
    :confirm="t(phrases.confirm)"
    :cancel="t(phrases.notYet)"
  >
    <ul class="bullets">
      <li v-if="impact.voidsApproval">{{ t(phrases.voidsApproval) }}</li>
      <li v-if="impact.withdraws">{{ t(phrases.withdraws) }}</li>
      <li v-if="impact.stale.responses">
        {{ t(phrases.responses, { count: impact.stale.responses }) }}
      </li>
      <li v-if="impact.stale.scorings">
        {{ t(phrases.scorings, { count: impact.stale.scorings }) }}
      </li>
    </ul>
    <MoveTable :title="t(phrases.atOnce)" :moves="impact.moves" />
    <MoveTable :title="t(phrases.afterRescoring)" :moves="impact.afterRescoring" />
    <p v-if="opened.answered" class="small muted">
      {{ t(workspace.can('committee') ? phrases.limits : phrases.blind) }}
    </p>
    <p v-if="outlastsSending(impact)" class="small muted">{{ t(phrases.cosmetic) }}</p>
  </UiDialog>
</template>
