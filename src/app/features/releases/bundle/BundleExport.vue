<script setup lang="ts">
import { BookOpenCheck, FileArchive, FolderOutput } from '@lucide/vue'
import { computed, ref } from 'vue'
import { bundlePhrases } from '#core/features/anonymize/bundle.phrases'
import SlowCheckButton from '#app/data/index/SlowCheckButton.vue'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { bundle } from './bundle.phrases'
import BundleReview from './BundleReview.vue'
import { useBundle } from './use-bundle'

const { plan, choices, options, unticked, counts, answer, write, written } = useBundle()
const reviewing = ref(false)
const canWrite = computed(() => counts.value.cases > 0 && counts.value.blocked === 0)
const tick = (key: string, goes: boolean) => (goes ? unticked.delete(key) : unticked.add(key))
</script>

<template>
  <section class="card stack" :aria-label="t(bundle.title)">
    <div class="stack tight">
      <h2>{{ t(bundle.title) }}</h2>
      <p>{{ t(bundle.text) }}</p>
    </div>
    <SlowCheckButton />
    <p v-if="answer.waiting" class="muted">{{ t(bundlePhrases.scanning) }}…</p>
    <template v-else-if="plan">
      <div class="row spread">
        <p>
          <strong>{{ t(bundle.cases, counts) }}</strong>
          <span v-if="counts.unapproved" class="muted"> · {{ t(bundle.unapproved, counts) }}</span>
          <span v-if="plan.leftOut.length" class="muted">
            · {{ t(bundle.leftOut, { count: plan.leftOut.length }) }}</span
          >
        </p>
        <UiButton
          v-if="plan.cases.length + plan.leftOut.length"
          small
          :icon="BookOpenCheck"
          @click="reviewing = true"
          >{{ t(bundle.review) }}</UiButton
        >
      </div>
      <fieldset v-if="counts.findings" class="stack tight">
        <legend>{{ t(bundle.findings, counts) }}</legend>
        <UiChoice
          v-model="choices.anonymize"
          radio
          name="findings"
          :value="true"
          :label="t(bundle.replace)"
        />
        <UiChoice
          v-model="choices.anonymize"
          radio
          name="findings"
          :value="false"
          :label="t(bundle.waive)"
        />
        <TextField
          v-if="!choices.anonymize"
          v-model="choices.waive"
          :label="t(bundle.reason)"
          :hint="t(bundle.reasonHint)"
        />
        <UiNotice v-else-if="counts.blocked" tone="fail">{{
          t(bundle.stillBlocked, counts)
        }}</UiNotice>
      </fieldset>
      <p v-if="plan.cases.length === 0" class="muted">{{ t(bundlePhrases.noCases) }}</p>
      <template v-else>
        <UiChoice v-model="choices.opaqueIds" :label="t(common.opaqueIds)" />
        <UiNotice>{{ t(bundlePhrases.readIt) }}</UiNotice>
        <div class="row">
          <UiButton
            variant="primary"
            :icon="FileArchive"
            :disabled="!canWrite"
            :busy="write.busy"
            @click="write.run('zip')"
            >{{ t(bundle.zip) }}</UiButton
          >
          <UiButton
            :icon="FolderOutput"
            :disabled="!canWrite"
            :busy="write.busy"
            @click="write.run('folder')"
            >{{ t(bundle.folder) }}</UiButton
          >
        </div>
      </template>
      <BundleReview
        v-if="reviewing"
        :plan
        :options
        :unticked
        @tick="tick"
        @close="reviewing = false"
      />
    </template>
    <ErrorNotice :error="answer.error ?? write.error" />
    <UiNotice v-if="written" tone="pass" role="status"
      ><p class="prose">{{ t(common.writtenTo, { path: written }) }}</p></UiNotice
    >
  </section>
</template>
