<script setup lang="ts">
import { shallowRef } from 'vue'
import { appealPhrases } from '#core/features/submissions/submissions.phrases'
import type { AppealView, ModelHistory } from '#host/contract/models'
import { date, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { appeals } from '../models.phrases'
import DecisionDialog from './DecisionDialog.vue'
import FileAppealDialog from './FileAppealDialog.vue'

defineProps<{ history: ModelHistory }>()

const isFiling = shallowRef(false)
const deciding = shallowRef<AppealView>()
</script>

<template>
  <section class="card stack tight" :aria-label="t(appeals.title)">
    <div class="row spread">
      <h2>{{ t(appeals.title) }}</h2>
      <UiButton small :disabled="!history.responses.length" @click="isFiling = true">{{
        t(appeals.file)
      }}</UiButton>
    </div>
    <p v-if="history.lastDayToAppeal" class="small muted">
      {{ t(appeals.until, { date: date(history.lastDayToAppeal) }) }}
    </p>
    <p v-if="!history.appeals.length" class="muted">{{ t(appeals.none) }}</p>
    <div v-for="appeal in history.appeals" :key="appeal.key" class="stack snug ruled">
      <b>{{ t(appeals.entry, { id: appeal.caseId, date: date(appeal.received) }) }}</b>
      <p class="small muted prose">{{ appeal.grounds }}</p>
      <p v-for="({ isUpheld, text, by, at }, place) in appeal.decisions" :key="place" class="prose">
        <UiBadge :tone="isUpheld ? 'accent' : 'neutral'">{{
          t(isUpheld ? appeals.upheld : appeals.dismissed)
        }}</UiBadge>
        {{ text }}
        <span class="small muted">{{ t(appeals.decidedBy, { by, date: date(at) }) }}</span>
      </p>
      <template v-if="!appeal.decisions.length">
        <div v-if="appeal.isMine && appeal.counted">
          <UiButton small variant="primary" @click="deciding = appeal">{{
            t(appeals.decide)
          }}</UiButton>
        </div>
        <p v-else class="small">
          {{ t(appeal.counted ? appealPhrases.notYours : appealPhrases.unscored) }}
        </p>
      </template>
    </div>
    <FileAppealDialog v-if="isFiling" :responses="history.responses" @close="isFiling = false" />
    <DecisionDialog v-if="deciding" :appeal="deciding" @close="deciding = undefined" />
  </section>
</template>
