<script setup lang="ts">
import { RouterView } from 'vue-router'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import { provideGradingSession } from './grading-session'

const session = provideGradingSession()
</script>

<template>
  <RouterView v-if="session.queue.loaded" />
  <ErrorNotice v-else :error="session.queue.error" />
  <span v-if="session.queue.sending.size" class="visually-hidden" role="status" data-sending>{{
    t(common.saving)
  }}</span>
</template>
