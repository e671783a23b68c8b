<script setup lang="ts">
import { X } from '@lucide/vue'
import { useMutationObserver } from '@vueuse/core'
import {
  computed,
  onBeforeUnmount,
  onMounted,
  onUnmounted,
  useId,
  useTemplateRef,
  type Component,
} from 'vue'
import { common } from './common.phrases'
import { jobPlaces } from './dialogs'
import ErrorNotice from './ErrorNotice.vue'
import { focusScreen } from './focus'
import { t } from './language'
import UiButton from './UiButton.vue'
import { useAction, type Action } from './use-action'

const CONTROLS = ':is(a[href], button, input, select, textarea, summary):not(:disabled)'

// Show it with v-if. Its content is a form: Enter or a submit button emits `submit`.
const {
  width = 520,
  work,
  action,
} = defineProps<{
  title: string
  width?: number
  /** Names the main button, which comes with "Cancel". The `actions` slot goes before both. */
  confirm?: string
  /** Replaces the word "Cancel". */
  cancel?: string
  /** Of the main button. */
  icon?: Component
  disabled?: boolean
  danger?: boolean
  /** Runs on `submit`, and then the dialog closes. A failure shows above the buttons. */
  work?: () => unknown
  /** In place of `work`, for a dialog that stays open, or whose action others also run. */
  action?: Action<[]>
}>()
const emit = defineEmits<{ close: []; submit: [] }>()

const id = useId()
const dialog = useTemplateRef('dialog')
const content = useTemplateRef('content')
const jobs = useTemplateRef('jobs')

// Content with no control of its own takes the focus itself, so that the arrows scroll it.
function offerFocus() {
  if (content.value?.querySelector(CONTROLS)) content.value.removeAttribute('tabindex')
  else content.value?.setAttribute('tabindex', '0')
}
useMutationObserver(content, offerFocus, { childList: true, subtree: true })

const workThenClose = useAction(async () => {
  await work?.()
  emit('close')
})
const main = computed(() => (work ? workThenClose : action))

function submit() {
  emit('submit')
  void main.value?.run()
}

onMounted(() => {
  offerFocus()
  dialog.value?.showModal()
  if (jobs.value) jobPlaces.add(jobs.value)
})
onBeforeUnmount(() => {
  if (jobs.value) jobPlaces.delete(jobs.value)
  // Only closing gives the focus back to the control that opened it.
  dialog.value?.close()
})
// That control may be gone by now.
onUnmounted(() => document.activeElement === document.body && focusScreen())
</script>

<template>
  <dialog
    ref="dialog"
    class="card floating"
    :aria-labelledby="id"
    :style="{ width: `${width}px` }"
    @close="emit('close')"
  >
    <form autocomplete="off" @submit.prevent.stop="submit">
      <h2 :id>{{ title }}</h2>
      <div ref="content" class="stack content"><slot /></div>
      <div ref="jobs" class="jobs" aria-live="polite" />
      <footer v-if="confirm || $slots.actions" class="row">
        <ErrorNotice class="failure" :error="main?.error" />
        <slot name="actions" />
        <template v-if="confirm">
          <UiButton @click="emit('close')">{{ cancel ?? t(common.cancel) }}</UiButton>
          <UiButton
            type="submit"
            :variant="danger ? 'danger' : 'primary'"
            :icon
            :disabled
            :busy="main?.busy"
            >{{ confirm }}</UiButton
          >
        </template>
      </footer>
      <UiButton
        class="close"
        variant="quiet"
        :icon="X"
        :label="t(common.close)"
        @click="dialog?.close()"
      />
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  padding: 0;
}
dialog::backdrop {
  background: #10151b73;
}
form {
  display: flex;
  flex-direction: column;
  max-height: calc(100vh - 48px);
}
h2 {
  padding: var(--space-4) 56px var(--space-2) var(--space-5);
}
.content {
  position: relative;
  overflow: auto;
  outline: none;
  padding: var(--space-2) var(--space-5) var(--space-5);
}
/* A table or a list that can scroll would shrink to nothing before the dialog scrolled. */
.content > :deep(*) {
  flex-shrink: 0;
}
.jobs:has(*) {
  display: grid;
  gap: var(--space-2);
  padding: 0 var(--space-5) var(--space-4);
}
footer {
  justify-content: end;
  padding: var(--space-3) var(--space-5);
  border-top: 1px solid var(--line);
}
.failure {
  width: 100%;
}
.close {
  position: absolute;
  top: var(--space-3);
  right: var(--space-3);
}
@media (width < 900px) {
  dialog {
    max-width: calc(100vw - 16px);
    max-height: none;
  }
  form {
    max-height: calc(100vh - 18px);
  }
  h2 {
    padding: var(--space-2) 48px var(--space-1) var(--space-4);
  }
  .content {
    padding: var(--space-2) var(--space-4) var(--space-3);
  }
  footer {
    padding: 6px var(--space-4);
  }
  .close {
    top: var(--space-1);
  }
}
</style>
