<script setup lang="ts">
import { ref } from 'vue'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import { activity } from './activity.phrases'
import { startOfDay } from './day'

defineProps<{ label: string }>()
const typed = defineModel<string>({ required: true })

// A day that is half typed is no mistake yet.
const isSettled = ref(true)
</script>

<template>
  <TextField
    v-model="typed"
    :label
    :error="isSettled && typed.trim() && !startOfDay(typed) ? t(activity.badDay) : undefined"
    :placeholder="t(activity.dayFormat)"
    @input="isSettled = false"
    @change="isSettled = true"
  />
</template>
