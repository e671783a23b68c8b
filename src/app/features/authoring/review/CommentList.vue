<script setup lang="ts">
import { MessageSquarePlus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { fieldPhrases } from '#core/features/authoring/case-fields.phrases'
import { fieldName } from '#app/features/anonymize/field-name'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { reviewPhrases as phrases } from '../review.phrases'
import CommentBox from './CommentBox.vue'
import CommentCard from './CommentCard.vue'

const { opened, reveal } = useEditor()
const commenting = ref(false)
const openFirst = computed(() =>
  opened.value.comments.toSorted((a, b) => Number(a.settled) - Number(b.settled)),
)
</script>

<template>
  <section class="stack tight ruled" :aria-label="t(phrases.comments)">
    <div class="row spread">
      <h3>{{ t(phrases.comments) }}</h3>
      <IconButton
        :icon="MessageSquarePlus"
        :label="t(phrases.commentOn, { field: fieldPhrases.case_id })"
        @click="commenting = !commenting"
      />
    </div>
    <CommentBox v-if="commenting" field="case_id" @done="commenting = false" />
    <CommentCard v-for="comment in openFirst" :key="comment.key" :comment>
      <button type="button" class="text-button text-accent" @click="reveal(comment.field)">
        <b>{{ fieldName(comment.field) }}</b>
      </button>
    </CommentCard>
    <p v-if="openFirst.length === 0" class="small muted">{{ t(phrases.noComments) }}</p>
  </section>
</template>
