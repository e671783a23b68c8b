<script setup lang="ts">
import { computed, nextTick } from 'vue'
import { RouterLink } from 'vue-router'
import type { Located } from '#core/features/anonymize/finding'
import { warningPhrases } from '#core/features/authoring/authoring.phrases'
import { isFieldName } from '#core/features/authoring/fields'
import { withLabelsInGold } from '#core/features/authoring/real-names'
import type { CellPlace } from '#core/io/intake/grid'
import { sameContent } from '#core/lib/text/fingerprint'
import DoubtfulWords from '#app/features/anonymize/DoubtfulWords.vue'
import FindingsPanel from '#app/features/anonymize/FindingsPanel.vue'
import NumberChecks from '#app/features/plant/NumberChecks.vue'
import { casePath } from '#app/shell/links'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { editorPhrases as phrases } from '../editor.phrases'
import RemarkList from './RemarkList.vue'
import { useEditor } from './use-editor'

const editor = useEditor()
const { content, details, sourceLocked, goldLocked, readonly, opened, grid, isHindered } = editor
const { scan, numbers, unfinished, warnings, lookalikes } = editor.checks
/** The case as it would be with labels in its gold, if that changes anything. */
const labelled = computed(() => {
  if (!warnings.value.some(({ message }) => message.code === warningPhrases.realName.code))
    return undefined
  const changed = withLabelsInGold(content.value)
  return sameContent(changed, content.value) ? undefined : changed
})
const isReady = computed(
  () =>
    scan.value &&
    !isHindered.value &&
    !readonly.value &&
    !opened.value.bars.submitted &&
    !opened.value.rivals.length,
)

function showFinding(finding: Located) {
  void editor.reveal(
    isFieldName(finding.field, editor.source.value) ? finding.field : 'other_sections',
    finding,
  )
}

async function showCell(cell: CellPlace) {
  editor.view.value = 'form'
  await nextTick()
  grid.value?.focusCell(cell)
}
</script>

<template>
  <div class="stack">
    <UiNotice v-if="isReady" tone="pass">{{ t(phrases.ready) }}</UiNotice>
    <FindingsPanel
      data-check="openFindings"
      :content
      :scan
      :readonly="sourceLocked"
      @update:content="editor.edit"
      @reveal="showFinding"
    />
    <DoubtfulWords
      v-if="scan"
      class="ruled"
      data-check="doubtfulWords"
      :content
      :scan
      :readonly="sourceLocked"
      @update:content="editor.edit"
      @reveal="showFinding"
    />
    <NumberChecks
      class="ruled"
      data-check="openNumbers"
      :notes="details.numbers"
      :report="numbers"
      :readonly
      @update:notes="editor.editDetails({ numbers: $event })"
      @show="showCell"
    />
    <section
      v-if="unfinished.length"
      data-check="unfinished"
      class="stack tight ruled"
      :aria-label="t(phrases.unfinished)"
    >
      <h3>{{ t(phrases.unfinished) }}</h3>
      <RemarkList :remarks="unfinished" />
    </section>
    <section
      v-if="warnings.length || lookalikes.length"
      class="stack tight ruled"
      :aria-label="t(phrases.warnings)"
    >
      <h3>{{ t(phrases.warnings) }}</h3>
      <div v-if="labelled && !goldLocked">
        <UiButton small @click="editor.edit(labelled)">{{ t(phrases.labelGold) }}</UiButton>
      </div>
      <RemarkList :remarks="warnings" warning />
      <UiNotice v-for="{ key, id, likeness } in lookalikes.slice(0, 3)" :key tone="conditional">
        <RouterLink :to="casePath(key)">{{
          t(warningPhrases.lookalike, { id, likeness })
        }}</RouterLink>
      </UiNotice>
    </section>
  </div>
</template>
