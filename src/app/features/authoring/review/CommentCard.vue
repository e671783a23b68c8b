<script setup lang="ts">
import { Check, RotateCcw } from '@lucide/vue'
import type { OpenCase } from '#host/contract/authoring'
import { host } from '#app/data/host/client'
import { dateTime, t } from '#app/ui/language'
import { showFailure } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import { useEditor } from '../editor/use-editor'
import { reviewPhrases as phrases } from '../review.phrases'

const { comment } = defineProps<{ comment: OpenCase['comments'][number] }>()

const { key } = useEditor()
const toggle = () =>
  host.authoring.settleComment(key, comment.key, !comment.settled).catch(showFailure)
</script>

<template>
  <article
    class="row unbroken top tinted small"
    :class="comment.settled ? 'tone-neutral' : 'tone-accent'"
  >
    <div class="grow">
      <slot />
      <div class="muted">
        <b>{{ comment.author }}</b> · {{ dateTime(comment.at) }}
      </div>
      <p class="prose">{{ comment.text }}</p>
      <i v-if="comment.fieldChanged" class="muted">{{ t(phrases.fieldChanged) }}</i>
    </div>
    <UiButton
      small
      :icon="comment.settled ? RotateCcw : Check"
      :label="t(comment.settled ? phrases.reopen : phrases.settle)"
      @click="toggle"
    />
  </article>
</template>
