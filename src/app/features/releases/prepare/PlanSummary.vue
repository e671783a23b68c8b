<script setup lang="ts">
import { cardPhrases } from '#core/features/releases/files.phrases'
import { changePhrases } from '#core/features/releases/releases.phrases'
import type { PlanView } from '#host/contract/releases'
import { casePath } from '#app/shell/links'
import { t } from '#app/ui/language'
import ChangeList from '../ChangeList.vue'
import { preparing } from '../releases.phrases'

defineProps<{ plan: PlanView }>()
</script>

<template>
  <div class="stack tight">
    <h3>{{ t(preparing.changes) }}</h3>
    <p v-if="plan.snapshot" class="muted">{{ t(preparing.snapshot, plan.snapshot.edition) }}</p>
    <template v-else-if="plan.changes && plan.previous && plan.calledFor">
      <ChangeList class="muted" :changes="plan.changes" />
      <p>
        {{
          t(changePhrases.calledFor, {
            last: plan.previous.release,
            bump: plan.changes.bump,
            name: plan.calledFor,
          })
        }}
      </p>
    </template>
    <p v-else class="muted">{{ t(preparing.first) }}</p>
    <p v-if="plan.trimmed.length" class="small muted">
      {{ t(cardPhrases.trimmed, { ids: plan.trimmed.join(', ') }) }}
    </p>
    <details v-if="plan.leftOut.length">
      <summary>{{ t(preparing.leftOut, { count: plan.leftOut.length }) }}</summary>
      <p v-for="{ key, caseId, reason } in plan.leftOut" :key class="small">
        <RouterLink :to="casePath(key)">{{ caseId }}</RouterLink> {{ t(reason) }}
      </p>
    </details>
  </div>
</template>
