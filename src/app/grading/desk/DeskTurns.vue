<script setup lang="ts">
import { t } from '#app/language'
import { desk } from '#app/locales/grading-desk'
import UiButton from '#app/ui/UiButton.vue'
import { useSitting } from '../sitting'
import { useForm } from './marking'

const sitting = useSitting()
const { paper } = useForm()
</script>

<template>
  <UiButton small :disabled="!sitting.trail.length" @click="sitting.back()"
    >{{ t(desk.previous) }} <kbd>P</kbd></UiButton
  >
  <UiButton small :disabled="!sitting.queue.after(paper.key)" @click="sitting.skip()"
    >{{ t(desk.skip) }} <kbd>N</kbd></UiButton
  >
</template>
