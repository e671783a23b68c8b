<script setup lang="ts">
import { computed, ref } from 'vue'
import { sameContent } from '#core/lib/text/fingerprint'
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import TextBox from './TextBox.vue'

const { terms } = defineProps<{ terms: string[]; of: string }>()
const emit = defineEmits<{ edit: [terms: string[]] }>()

const { goldLocked } = useEditor()
const typed = ref('')
const termsIn = (text: string) => text.split(/[;\n]/).flatMap((term) => term.trim() || [])
// What is being typed stays as it is for as long as it means the same terms.
const text = computed(() =>
  sameContent(termsIn(typed.value), terms) ? typed.value : terms.join('; '),
)

function edit(written: string) {
  typed.value = written
  emit('edit', termsIn(written))
}
</script>

<template>
  <TextBox
    :caption="t(phrases.terms)"
    :text
    :label="t(phrases.termsOf, { name: of })"
    :placeholder="t(phrases.termsHint)"
    :readonly="goldLocked"
    @edit="edit"
  />
</template>
