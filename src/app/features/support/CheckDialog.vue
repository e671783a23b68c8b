<script setup lang="ts">
import { Check, Download, X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Checked } from '#host/contract/support'
import { host } from '#app/data/host/client'
import { shell } from '#app/shell/shell.phrases'
import { useSave } from '#app/shell/use-save'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { pageSteps } from './page-steps'
import { support } from './support.phrases'

const steps = shallowRef<Checked[]>()
const passed = computed(() => steps.value?.every(({ failure }) => !failure))
const check = useAction(async () => {
  steps.value = await host.support.check(await pageSteps(), navigator.userAgent)
})
void check.run()
const save = useSave(support.saveReport, (folder) => host.support.saveReport(folder))
</script>

<template>
  <UiDialog :title="t(shell.check)">
    <p>{{ t(support.about) }}</p>
    <progress v-if="check.busy" :aria-label="t(support.checking)" />
    <template v-if="steps">
      <ul class="plain-list stack tight">
        <li v-for="{ step, failure } in steps" :key="step" class="row spread">
          {{ t(support[step]) }}
          <UiBadge :tone="failure ? 'fail' : 'pass'" :icon="failure ? X : Check">{{
            t(failure ? support.fails : support.works)
          }}</UiBadge>
        </li>
      </ul>
      <UiNotice :tone="passed ? 'pass' : 'fail'" role="status">{{
        t(passed ? support.passed : support.failed)
      }}</UiNotice>
    </template>
    <p class="small muted">{{ t(support.report) }}</p>
    <ErrorNotice :error="check.error ?? save.error" />
    <template #actions>
      <UiButton :icon="Download" :disabled="check.busy" :action="save">{{
        t(support.saveReport)
      }}</UiButton>
    </template>
  </UiDialog>
</template>
