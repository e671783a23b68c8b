<script setup lang="ts">
import { CopyPlus, FileKey, ShieldCheck, Snowflake } from '@lucide/vue'
import { computed, ref } from 'vue'
import { scorerOf, waiverLines } from '#core/features/releases/caveats'
import type { PublishedRelease } from '#host/contract/releases'
import { dateTime, listOf, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { history } from '../published.phrases'
import { releases } from '../releases.phrases'
import NextEditionDialog from './NextEditionDialog.vue'
import ProofDialog from './ProofDialog.vue'

const { release } = defineProps<{ release: PublishedRelease; isLatestEdition: boolean }>()

const dialog = ref<'next' | 'proof'>()
const statement = computed(() => release.statement)
const provable = computed(() =>
  statement.value.cases.flatMap(({ id, gold_sha256 }) => (gold_sha256 ? id : [])),
)
const summary = computed(() => ({
  cases: statement.value.cases.length,
  subjects: statement.value.results.length,
  by: release.by,
  adopted: String(!!release.adopted),
  date: dateTime(release.at),
}))
</script>

<template>
  <article class="card stack tight" :aria-label="statement.release">
    <div class="row spread">
      <div class="row">
        <h2>{{ statement.release }}</h2>
        <UiBadge v-if="release.froze" tone="accent" :icon="Snowflake">{{
          t(history.frozen)
        }}</UiBadge>
        <UiBadge v-else-if="release.isSecondFreeze" tone="conditional">{{
          t(history.secondFreeze)
        }}</UiBadge>
        <UiBadge v-else>{{ t(statement.snapshot ? history.snapshot : history.errata) }}</UiBadge>
        <UiBadge v-if="release.adopted">{{ t(history.adopted) }}</UiBadge>
        <UiBadge v-if="statement.test" tone="conditional">{{ t(releases.testKey) }}</UiBadge>
      </div>
      <UiButton v-if="isLatestEdition" small :icon="CopyPlus" @click="dialog = 'next'">{{
        t(history.next)
      }}</UiButton>
    </div>
    <p>{{ t(history.summary, summary) }} {{ t(scorerOf(statement)) }}</p>
    <p class="small muted prose">{{ release.path }}</p>
    <UiNotice v-if="release.isSecondFreeze" tone="conditional">{{
      t(history.secondFreezeText)
    }}</UiNotice>
    <UiNotice v-if="release.setAside.count" tone="conditional">{{
      t(history.setAside, {
        count: release.setAside.count,
        ids: listOf(release.setAside.ids) || 'none',
      })
    }}</UiNotice>
    <details v-if="statement.waivers.length">
      <summary>{{ t(history.waivers, { count: statement.waivers.length }) }}</summary>
      <p v-for="(line, at) in waiverLines(statement)" :key="at" class="muted">{{ t(line) }}</p>
    </details>
    <details v-if="!release.adopted || provable.length">
      <summary>{{ t(releases.advanced) }}</summary>
      <div class="row">
        <UiButton
          v-if="!release.adopted"
          small
          :icon="ShieldCheck"
          :to="{ path: '/releases/verify', query: { release: release.payloadSha256 } }"
          >{{ t(history.verify) }}</UiButton
        >
        <UiButton v-if="provable.length" small :icon="FileKey" @click="dialog = 'proof'">{{
          t(history.prove)
        }}</UiButton>
      </div>
    </details>
    <NextEditionDialog
      v-if="dialog === 'next' && release.froze"
      :from="release.froze"
      @close="dialog = undefined"
    />
    <ProofDialog
      v-if="dialog === 'proof'"
      :release="release.payloadSha256"
      :ids="provable"
      @close="dialog = undefined"
    />
  </article>
</template>
