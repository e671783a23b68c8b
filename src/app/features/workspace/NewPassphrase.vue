<script setup lang="ts">
import { computed, ref, useTemplateRef, watchEffect } from 'vue'
import { MIN_PASSPHRASE_LENGTH } from '#core/journal/members'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiField from '#app/ui/UiField.vue'
import { welcome } from './welcome.phrases'

defineProps<{ label?: string }>()
const passphrase = defineModel<string>({ required: true })

const repeated = ref('')
const repeatInput = useTemplateRef('repeat')
// A typo here would lock its owner out, so the form cannot be sent until the two match.
watchEffect(() =>
  repeatInput.value?.setCustomValidity(
    repeated.value === passphrase.value ? '' : t(welcome.mismatch),
  ),
)
const mismatch = computed(() =>
  passphrase.value.startsWith(repeated.value) ? undefined : t(welcome.mismatch),
)
</script>

<template>
  <div class="columns" style="--column: 180px">
    <TextField
      v-model="passphrase"
      :label="label ?? t(welcome.passphrase)"
      :hint="t(welcome.passphraseHint, { length: MIN_PASSPHRASE_LENGTH })"
      type="password"
      autocomplete="new-password"
      required
    />
    <UiField v-slot="control" :label="t(welcome.repeat)" :error="mismatch">
      <input
        ref="repeat"
        v-model="repeated"
        v-bind="control"
        type="password"
        autocomplete="new-password"
        required
      />
    </UiField>
  </div>
</template>
