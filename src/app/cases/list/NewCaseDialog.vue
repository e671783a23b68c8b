<script setup lang="ts">
import { ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { FIRST_VERSION } from '#core/authoring/new-case'
import { versionsOf } from '#core/scoring/sheet'
import { host } from '#app/host/client'
import { useIndex } from '#app/index/store'
import { t } from '#app/language'
import { cases } from '#app/locales/cases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import FilingFields from '../FilingFields.vue'
import { casePath } from '../tasks'

const { query } = useRoute()
const router = useRouter()
const { pack, sheet } = useIndex()

const asked = pack.families.find(({ key }) => key === query.family) ?? pack.families[0]
const family = ref(asked?.key ?? '')
const version = ref(versionsOf(sheet).at(-1) ?? FIRST_VERSION)
const rule = typeof query.rule === 'string' ? query.rule : undefined
const ruleName = pack.generic_fails.find(({ id }) => id === rule)?.description ?? rule

const create = useAction(async () => {
  const key = await host.authoring.create({ family: family.value, version: version.value, rule })
  await router.replace(casePath(key))
})
</script>

<template>
  <UiDialog :title="t(cases.newCase)" @close="router.replace('/cases')" @submit="create.run()">
    <UiNotice v-if="ruleName" tone="accent">{{ t(cases.aimedAt, { rule: ruleName }) }}</UiNotice>
    <FilingFields
      v-model:family="family"
      v-model:version="version"
      :family-hint="t(cases.familyHint)"
    />
    <ErrorNotice :error="create.error" />
    <template #actions>
      <UiButton type="submit" variant="primary" :busy="create.busy">{{ t(cases.start) }}</UiButton>
    </template>
  </UiDialog>
</template>
