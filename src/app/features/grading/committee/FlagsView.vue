<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { ref } from 'vue'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiPager from '#app/ui/UiPager.vue'
import { committee } from '../committee.phrases'
import HiddenNotice from '../HiddenNotice.vue'
import DossierDialog from './DossierDialog.vue'
import FlagCard from './FlagCard.vue'

const flags = useLatest(() => host.grading.flags(useIndex().version))
const looking = ref<string>()
</script>

<template>
  <HiddenNotice />
  <ErrorNotice :error="flags.error" />
  <EmptyState
    v-if="flags.value?.length === 0"
    :icon="Flag"
    :title="t(committee.noFlagsTitle)"
    :text="t(committee.noFlags)"
  />
  <p v-else-if="flags.value" class="muted">{{ t(committee.flagsIntro) }}</p>
  <UiPager v-slot="{ shown }" :items="flags.value" :size="25">
    <FlagCard v-for="flag in shown" :key="flag.key" :flag @look="looking = flag.responseKey" />
  </UiPager>
  <DossierDialog v-if="looking" :response-key="looking" @close="looking = undefined" />
</template>
