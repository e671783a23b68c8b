<script setup lang="ts">
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { desk } from '../desk.phrases'
import { useGradingSession } from '../grading-session'
import { useForm } from './marking'

const session = useGradingSession()
const { gradingItem } = useForm()
</script>

<template>
  <UiButton small :disabled="!session.trail.length" @click="session.back()"
    >{{ t(desk.previous) }} <kbd>P</kbd></UiButton
  >
  <UiButton small :disabled="!session.queue.after(gradingItem.key)" @click="session.skip()"
    >{{ t(desk.skip) }} <kbd>N</kbd></UiButton
  >
</template>
