<script setup lang="ts">
import { Eye, PackageCheck } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { isErrata } from '#core/model/version'
import type { ReleasePreview, ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/data/host/client'
import SlowCheckButton from '#app/data/index/SlowCheckButton.vue'
import { useIndex } from '#app/data/index/store'
import { useSlowCheck } from '#app/data/index/use-slow-check'
import { useCommands } from '#app/shell/guidance'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiTerm from '#app/ui/UiTerm.vue'
import { useAction } from '#app/ui/use-action'
import { releaseTerms } from '../help.phrases'
import { adoption } from '../published.phrases'
import { preparing } from '../releases.phrases'
import AdoptDialog from './AdoptDialog.vue'
import CheckRow from './CheckRow.vue'
import HeldOutFails from './HeldOutFails.vue'
import PlanSummary from './PlanSummary.vue'
import PreviewDialog from './PreviewDialog.vue'
import SignDialog from './SignDialog.vue'
import { useReleaseForm } from './use-release-form'
import WaiveDialog from './WaiveDialog.vue'

const { overview } = defineProps<{ overview: ReleasesOverview }>()
const router = useRouter()
const { form, choices, chosen, choose, plan, open, routine, waiveRoutine, request } =
  useReleaseForm()
const slowCheck = useSlowCheck()

const preview = shallowRef<ReleasePreview>()
const [signing, waiving, adopting] = [ref(false), ref(false), ref(false)]
const folder = ref(overview.folder)
const index = useIndex()
const build = useAction(async () => {
  const asked = request()
  signing.value = false
  preview.value = asked && (await host.releases.preview(asked))
})

useCommands(() => [!!plan.value && !open.value && { name: preparing.preview, run: build.run }])

function finish() {
  choose()
  void router.push('/releases/published')
}
</script>

<template>
  <HiddenNotice takes-out />
  <EmptyState
    v-if="!chosen"
    :icon="PackageCheck"
    :title="t(preparing.emptyTitle)"
    :text="t(preparing.emptyText)"
  >
    <UiButton variant="primary" to="/cases">{{ t(preparing.toCases) }}</UiButton>
    <UiButton to="/releases/keys">{{ t(preparing.toRestore) }}</UiButton>
  </EmptyState>
  <div v-else class="with-aside">
    <section class="card stack tight" :aria-label="t(preparing.checklist)">
      <div class="row spread">
        <h2>{{ t(preparing.checklist) }}</h2>
        <div v-if="plan.value" class="row">
          <UiButton v-if="routine > 1" small variant="quiet" @click="waiving = true">{{
            t(preparing.waiveAll)
          }}</UiButton>
          <UiTerm v-if="open" :term="releaseTerms.waive" />
          <UiBadge :tone="open ? 'conditional' : 'pass'" role="status">{{
            t(preparing.openCount, { count: open })
          }}</UiBadge>
        </div>
      </div>
      <SlowCheckButton />
      <ErrorNotice :error="plan.error" />
      <div v-if="plan.error">
        <UiButton small @click="plan.refresh()">{{ t(preparing.again) }}</UiButton>
      </div>
      <HeldOutFails v-if="plan.value?.heldOutFails.length" :fails="plan.value.heldOutFails" />
      <ul v-if="plan.value" class="plain-list">
        <CheckRow
          v-for="check in plan.value.checks"
          :key="check.item"
          v-model="form.reasons[check.item]"
          :check
        />
      </ul>
      <p v-else-if="plan.waiting" class="muted" role="status">{{ t(preparing.checking) }}</p>
    </section>

    <section v-if="slowCheck.isDue" class="card stack" :aria-label="t(preparing.what)">
      <SelectField
        :model-value="chosen.value"
        :label="t(preparing.what)"
        :term="releaseTerms.kinds"
        @update:model-value="choose"
      >
        <option v-for="{ value, label } in choices" :key="value" :value>{{ t(label) }}</option>
      </SelectField>
      <TextField
        v-if="!chosen.target.scorer"
        :model-value="form.name"
        :label="t(preparing.version)"
        :placeholder="plan.value?.release"
        @update:model-value="form.name = $event?.trim() || undefined"
      />
      <TextField
        :model-value="form.licence ?? plan.value?.licence"
        :label="t(preparing.licence)"
        :term="releaseTerms.licence"
        :lines="1"
        @update:model-value="form.licence = $event"
      />
      <PlanSummary v-if="plan.value" :plan="plan.value" />
      <div class="stack tight">
        <UiButton
          variant="primary"
          :icon="Eye"
          :disabled="!plan.value || open > 0"
          :action="build"
          >{{ t(preparing.preview) }}</UiButton
        >
        <p v-if="open" class="small muted">{{ t(preparing.previewHint) }}</p>
        <ErrorNotice :error="build.error" />
      </div>
      <UiButton v-if="!index.frozen" @click="adopting = true">{{ t(adoption.open) }}</UiButton>
    </section>

    <AdoptDialog v-if="adopting" @close="adopting = false" @adopted="finish" />
    <WaiveDialog
      v-if="waiving"
      :count="routine"
      :leaves-identifiers="routine < open"
      @close="waiving = false"
      @waive="waiveRoutine"
    />
    <SignDialog
      v-if="preview && signing"
      v-model:folder="folder"
      :preview
      :overview
      :freezes="!chosen.target.scorer && !isErrata(preview.release)"
      @close="signing = false"
      @signed="finish"
    />
    <PreviewDialog
      v-else-if="preview"
      :preview
      @close="preview = undefined"
      @submit="signing = true"
    />
  </div>
</template>
