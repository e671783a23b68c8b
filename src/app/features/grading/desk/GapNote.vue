<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#app/ui/language'
import { gaps } from '../desk.phrases'
import { useForm } from './marking'

const { part } = defineProps<{ part: string }>()

const { marking } = useForm()
const lack = computed(() => marking.lackOf(part))
</script>

<template>
  <p v-if="lack" class="small text-fail" role="alert">{{ t(gaps[lack]) }}</p>
</template>
