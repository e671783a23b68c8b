<script setup lang="ts">
import type { PublicKey } from '#core/model/signing-keys.schema'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import { keeping } from '../published.phrases'
import { releases } from '../releases.phrases'

defineProps<{ publicKey: PublicKey }>()
</script>

<template>
  <UiBadge v-if="publicKey.test" tone="conditional">{{ t(releases.testKey) }}</UiBadge>
  <UiBadge v-if="publicKey.retired">{{ t(keeping.retired) }}</UiBadge>
</template>
