<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { useRoute } from 'vue-router'
import { nextNumber } from '#core/features/authoring/numbering'
import { caseIdOf, familyOf } from '#core/model/pack'
import { isHandedIn } from '#core/model/review'
import { useIndex } from '#app/data/index/store'
import SendBackButton from '#app/features/packets/SendBackButton.vue'
import { usePackets } from '#app/features/packets/store'
import { t } from '#app/ui/language'
import { notify, showFailure } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { editorPhrases as phrases } from '../editor.phrases'
import { useEditor } from '../editor/use-editor'
import ImpactDialog from '../review/ImpactDialog.vue'

const ConflictDialog = defineAsyncComponent(() => import('../review/ConflictDialog.vue'))

const index = useIndex()
const packets = usePackets()
const editor = useEditor()
const { opened, isChanged, impact, mayEdit } = editor
const isSentToCompare = 'compare' in useRoute().query && opened.value.rivals.length > 0
const isComparing = ref(isSentToCompare)
const sharesNumber = computed(
  () => index.rows.find(({ key }) => key === editor.key)?.authoring.sharesNumber,
)
const freeFiling = computed(() => {
  const { document: source, version } = opened.value.content
  const family = familyOf(editor.pack.value, source.case_id) ?? ''
  const ids = index.allRows.map(({ sheet }) => sheet.id)
  return { family, version, number: nextNumber(editor.pack.value, ids, family) }
})
const freeId = computed(() =>
  caseIdOf(editor.pack.value, freeFiling.value.family, freeFiling.value.number),
)
const renumber = useAction(() => editor.refile(freeFiling.value).catch(showFailure))
const isHeldBack = computed(
  () => isChanged.value && (opened.value.answered || isHandedIn(opened.value.review)),
)

/** A remote member's work reaches nobody until its packet is sent. */
const mustTravel = computed(
  () =>
    opened.value.review.state === 'inReview' &&
    packets.overview?.side !== 'committee' &&
    packets.due.length > 0,
)

async function weigh() {
  impact.value = await editor.apply()
  if (!impact.value) notify(phrases.applied)
}
const apply = useAction(() => weigh().catch(showFailure))
</script>

<template>
  <UiNotice v-if="opened.rivals.length" banner tone="fail">
    {{ t(phrases.conflict) }}
    <template #actions>
      <UiButton small @click="isComparing = true">{{ t(phrases.compare) }}</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-if="sharesNumber" banner tone="conditional">
    {{ t(phrases.sharesNumber) }}
    <template v-if="opened.mayRefile" #actions>
      <UiButton small :action="renumber">{{ t(phrases.numberAs, { id: freeId }) }}</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-if="mustTravel" banner tone="accent">
    {{ t(phrases.mustTravel) }}
    <template #actions>
      <SendBackButton small :peers="packets.due.map(({ peer }) => peer)" />
    </template>
  </UiNotice>
  <UiNotice v-if="isHeldBack" class="last" banner tone="conditional">
    {{ t(opened.review.state === 'inReview' ? phrases.notSentYet : phrases.heldBack) }}
    <template #actions>
      <UiButton small variant="quiet" @click="editor.discard()">{{ t(phrases.discard) }}</UiButton>
      <UiButton v-if="mayEdit" small :action="apply">{{ t(phrases.apply) }}</UiButton>
    </template>
  </UiNotice>
  <ImpactDialog v-if="impact" :impact @close="impact = undefined" />
  <ConflictDialog v-if="isComparing" @close="isComparing = false" />
</template>

<style scoped>
/* It appears on the first key press, so it must not push the text being typed. */
.last {
  order: 1;
  border-width: 1px 0 0;
}
</style>
