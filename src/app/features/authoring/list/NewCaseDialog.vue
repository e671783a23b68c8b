<script setup lang="ts">
import { ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { casePath } from '#app/shell/links'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { cases } from '../cases.phrases'
import FilingFields from '../FilingFields.vue'

const { query } = useRoute()
const router = useRouter()
const { pack, version } = useIndex()

const asked = pack.families.find(({ key }) => key === query.family) ?? pack.families[0]
const family = ref(asked?.key ?? '')
const rule = typeof query.rule === 'string' ? query.rule : undefined
const ruleName = pack.generic_fails.find(({ id }) => id === rule)?.description ?? rule

const create = useAction(async () => {
  const key = await host.authoring.create({ family: family.value, version, rule })
  await router.replace(casePath(key))
})
</script>

<template>
  <UiDialog
    :title="t(cases.newCase)"
    :action="create"
    :confirm="t(cases.start)"
    @close="router.replace('/cases')"
  >
    <UiNotice v-if="ruleName" tone="accent">{{ t(cases.aimedAt, { rule: ruleName }) }}</UiNotice>
    <FilingFields v-model:family="family" :family-hint="t(cases.familyHint)" />
  </UiDialog>
</template>
