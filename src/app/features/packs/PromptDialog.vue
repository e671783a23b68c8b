<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import {
  blanksOf,
  doubtsAboutPrompt,
  PROMPT_PARTS,
  writeTemplate,
  type Prompt,
} from '#core/model/prompt'
import { promptPhrases } from '#core/model/prompt.phrases'
import type { PromptFile, PromptState } from '#host/contract/packs'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useIndex } from '#app/data/index/store'
import { useKept } from '#app/data/use-kept'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { promptForm as phrases } from './prompt.phrases'

const { held } = defineProps<{ held: PromptState }>()

const { version, pack } = useIndex()
// Osmark's own wording is not proposed for responses that may have answered another.
const start = held.source === 'unknown' ? { system: '', user: '' } : held.template
const typed = useKept<Prompt>(`prompt/${version}`, start)
const shown = computed(() => (held.isFixed ? held.template : typed.value))
const doubts = computed(() => (shown.value.user ? doubtsAboutPrompt(shown.value, pack) : []))
const blanks = blanksOf(pack).map((name) => `{${name}}`)
const [id, whole] = ['{case_id}', '{case}']
/** A file's own notes are kept for as long as its two blocks are. */
const file = shallowRef<PromptFile>(held)

const load = useAction(async () => {
  const path = await pickPath({ kind: 'file', title: t(phrases.load), extensions: ['md', 'txt'] })
  if (!path) return
  file.value = await host.packs.readPrompt(path)
  typed.value = file.value.template
})

async function save() {
  if (!typed.value.system.trim()) throw new Refusal(promptPhrases.noSystem)
  if (!typed.value.user.trim()) throw new Refusal(promptPhrases.noCase)
  const isAsFiled = sameContent(typed.value, file.value.template)
  await host.packs.savePrompt(version, isAsFiled ? file.value.text : writeTemplate(typed.value))
  typed.value = start
}

function write(part: keyof Prompt, { target }: Event) {
  typed.value = { ...typed.value, [part]: (target as HTMLTextAreaElement).value }
}
</script>

<template>
  <UiDialog
    :title="t(phrases.titleOf, { version })"
    :width="1120"
    :confirm="held.isFixed ? undefined : t(common.save)"
    :work="save"
  >
    <UiNotice v-if="held.source === 'unknown'" tone="conditional">{{
      t(phrases.giveExactly)
    }}</UiNotice>
    <p v-else class="muted">
      {{ held.isFixed ? t(promptPhrases.fixed, { version }) : t(phrases.editable) }}
    </p>
    <div class="columns">
      <UiField v-for="part in PROMPT_PARTS" :key="part" v-slot="control" :label="t(phrases[part])">
        <textarea
          v-bind="control"
          :value="shown[part]"
          :readonly="held.isFixed"
          spellcheck="false"
          @input="write(part, $event)"
        />
      </UiField>
    </div>
    <p class="small muted">
      {{
        t(phrases.blanks, {
          id,
          sections: blanks.slice(1, -1).join(', '),
          whole,
        })
      }}
    </p>
    <UiNotice v-for="doubt in doubts" :key="doubt.code" tone="conditional">{{ t(doubt) }}</UiNotice>
    <ErrorNotice :error="load.error" />
    <template v-if="!held.isFixed" #actions>
      <div class="row aside">
        <UiButton :icon="FileUp" :action="load">{{ t(phrases.load) }}</UiButton>
        <UiButton
          v-if="held.source === 'unknown' && !typed.system && !typed.user"
          variant="quiet"
          @click="typed = held.template"
          >{{ t(phrases.useOwn) }}</UiButton
        >
      </div>
    </template>
  </UiDialog>
</template>

<style scoped>
.columns {
  --column: 380px;
}
textarea {
  height: 44vh;
  min-height: 160px;
  max-height: none;
  field-sizing: fixed;
}
.aside {
  margin-right: auto;
}
</style>
