<script setup lang="ts">
import { MessageSquarePlus } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import type { FieldName } from '#core/features/authoring/fields'
import { fieldName } from '#app/features/anonymize/field-name'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import type { Term } from '#app/ui/term'
import UiTerm from '#app/ui/UiTerm.vue'
import { useEditor } from '../editor/use-editor'
import { reviewPhrases } from '../review.phrases'
import CommentBox from '../review/CommentBox.vue'
import CommentCard from '../review/CommentCard.vue'

const { field } = defineProps<{ field: FieldName; hint?: string; term?: Term }>()
defineSlots<{ default(control: { label: string }): unknown }>()

const { opened, readonly } = useEditor()
const id = useId()
const commenting = ref(false)
const label = computed(() => fieldName(field))
const comments = computed(() =>
  opened.value.comments.filter((it) => it.field === field && !it.settled),
)
</script>

<template>
  <div
    class="stack snug frame"
    role="group"
    :aria-labelledby="id"
    :data-field="field"
    @keydown.ctrl.alt.m.exact.prevent="commenting = true"
  >
    <div class="row unbroken head">
      <h3 :id>{{ label }}</h3>
      <UiTerm v-if="term" :term />
      <IconButton
        class="comment"
        :icon="MessageSquarePlus"
        :label="t(reviewPhrases.commentOn, { field: label })"
        :tabindex="readonly ? 0 : -1"
        @click="commenting = !commenting"
      />
    </div>
    <p v-if="hint && !readonly" class="small muted">{{ hint }}</p>
    <CommentCard v-for="comment in comments" :key="comment.key" :comment />
    <CommentBox v-if="commenting" :field @done="commenting = false" />
    <slot :label />
  </div>
</template>

<style scoped>
.frame {
  scroll-margin: var(--space-4);
}
.head {
  gap: var(--space-1);
  min-height: 24px;
}
.comment {
  margin-block: -1px;
  margin-left: auto;
}
</style>
