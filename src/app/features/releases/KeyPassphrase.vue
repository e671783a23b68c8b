<script setup lang="ts">
import { ref } from 'vue'
import { cardPhrases } from '#core/features/releases/files.phrases'
import type { ReleasesOverview } from '#host/contract/releases'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { releaseTerms } from './help.phrases'
import NewKeyDialog from './keys/NewKeyDialog.vue'
import { keeping } from './published.phrases'
import { releases } from './releases.phrases'
import { useOwnKey } from './use-own-key'

// What a member needs in order to sign: a key, and its passphrase.
const { overview } = defineProps<{ overview: ReleasesOverview }>()
const passphrase = defineModel<string>({ required: true })

const ownKey = useOwnKey(() => overview)
const making = ref(false)
</script>

<template>
  <UiNotice v-if="overview.usesTestKeys" tone="conditional">{{ t(cardPhrases.testKey) }}</UiNotice>
  <TextField
    v-else-if="ownKey"
    v-model="passphrase"
    :label="t(releases.passphrase)"
    :term="releaseTerms.key"
    type="password"
    autocomplete="off"
    required
  />
  <UiNotice v-else tone="accent">
    {{ t(keeping.needed) }}
    <template #actions>
      <UiButton small @click="making = true">{{ t(keeping.make) }}</UiButton>
    </template>
  </UiNotice>
  <Teleport to="body"
    ><NewKeyDialog v-if="making" :test="false" @close="making = false" @made="passphrase = $event"
  /></Teleport>
</template>
