<script setup lang="ts">
import { Plug } from '@lucide/vue'
import { judgePhrases } from '#core/features/judges/judges.phrases'
import { message } from '#core/lib/text/message'
import { PRESET_NAMES } from '#core/model/endpoint.schema'
import type { JudgesOverview, ModelEntry, ModelRole } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { judgeTerms } from '../help.phrases'
import { judges } from '../judges.phrases'
import ModelSettings from './ModelSettings.vue'
import { useModelForm } from './use-model-form'

const { role, entry, overview } = defineProps<{
  role: ModelRole
  entry?: ModelEntry
  overview: JudgesOverview
}>()
const emit = defineEmits<{ close: [] }>()

const { names, endpoint, preset, key, keyHint, test, tested, store } = useModelForm(
  role,
  overview,
  entry,
)

const save = useAction(async () => {
  await store()
  emit('close')
})
const remove = useAction(async (held: ModelEntry) => {
  await host.judges.removeModel(role, held.id)
  notify(message(judges.removed, { id: held.id }), {
    label: common.undo,
    run: () => host.judges.saveModel(held, '', false),
  })
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="entry ? t(judges.edit, { id: entry.id }) : t(judges.add, { role })"
    :width="780"
    :action="save"
    :confirm="t(common.save)"
    @close="emit('close')"
  >
    <div class="columns">
      <UiField v-slot="control" :label="t(judges.service)">
        <select v-model="preset" v-bind="control">
          <option v-for="name in PRESET_NAMES" :key="name" :value="name">
            {{ t(judges.preset, { name }) }}
          </option>
        </select>
      </UiField>
      <UiField
        v-slot="control"
        :label="t(judges.address)"
        :term="judgeTerms.address"
        :hint="preset === 'azure' ? t(judges.azureAddress) : undefined"
        ><input v-model="endpoint.base_url" v-bind="control" required spellcheck="false"
      /></UiField>
      <UiField v-slot="control" :label="t(judges.model)" :hint="t(judges.modelHint, { preset })"
        ><input v-model="endpoint.model" v-bind="control" required spellcheck="false"
      /></UiField>
      <UiField v-slot="control" :label="t(judges.key)" :term="judgeTerms.key" :hint="t(keyHint)"
        ><input v-model="key" v-bind="control" type="password" autocomplete="off"
      /></UiField>
      <UiField v-slot="control" :label="t(judges.maker)" :hint="t(judges.makerHint)"
        ><input v-model="names.provider" v-bind="control" required
      /></UiField>
      <UiField v-slot="control" :label="t(judges.id)"
        ><input v-model="names.id" v-bind="control" required :disabled="!!entry" spellcheck="false"
      /></UiField>
    </div>
    <ModelSettings v-model="endpoint" />
    <template #actions>
      <UiNotice
        v-if="tested"
        :tone="tested.isPinned ? 'pass' : 'conditional'"
        class="outcome"
        role="status"
        >{{
          t(tested.isPinned ? judges.testPassed : judgePhrases.otherModel, {
            served: tested.served,
            pinned: endpoint.model,
          })
        }}</UiNotice
      >
      <ErrorNotice class="outcome" :error="test.error ?? remove.error" />
      <div class="row aside">
        <UiButton :icon="Plug" :busy="test.busy" :disabled="!endpoint.model" @click="test.run()">{{
          t(judges.test)
        }}</UiButton>
        <UiButton v-if="entry?.server" variant="quiet" @click="remove.run(entry)">{{
          t(judges.remove)
        }}</UiButton>
      </div>
    </template>
  </UiDialog>
</template>

<style scoped>
.columns {
  --column: 260px;
}
.aside {
  margin-right: auto;
}
/* Beside its button, however far the form is scrolled. */
.outcome {
  width: 100%;
}
</style>
