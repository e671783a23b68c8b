<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { useKept } from '#app/data/use-kept'
import { judgeAids } from '#app/features/judges/judges.phrases'
import { casePath } from '#app/shell/links'
import { language, t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import FilingFields from '../FilingFields.vue'
import JudgeChoice from './JudgeChoice.vue'

// A button with its dialog. It opens the new case in the editor.
const router = useRouter()
const index = useIndex()
const isOpen = ref(false)
const judge = ref('')
const family = ref(index.pack.families[0]?.key ?? '')
const failure = useKept<string>('aid/draft-case', '')

const draft = useAction(async () => {
  const key = await host.judges.draftCase({
    judge: judge.value,
    version: index.version,
    family: family.value,
    failure: failure.value,
    language: language.value,
  })
  failure.value = ''
  if (isOpen.value) await router.push(casePath(key))
})
</script>

<template>
  <UiButton :icon="Sparkles" @click="isOpen = true">{{ t(judgeAids.draftCase) }}</UiButton>
  <UiDialog
    v-if="isOpen"
    :title="t(judgeAids.draftCase)"
    :width="640"
    :action="draft"
    :confirm="t(judgeAids.draft)"
    :disabled="!judge"
    @close="isOpen = false"
  >
    <JudgeChoice v-model="judge" />
    <FilingFields v-model:family="family" />
    <TextField
      v-model="failure"
      :label="t(judgeAids.failure)"
      :hint="t(judgeAids.draftHint)"
      required
      :lines="3"
    />
  </UiDialog>
</template>
