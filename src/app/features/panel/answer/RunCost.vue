<script setup lang="ts">
import { money } from '#app/features/judges/money'
import { t } from '#app/ui/language'
import type { PartRun } from '../use-panel'
import { usePartRun } from '../use-part-run'
import { stepWords } from './steps.phrases'

const { run } = defineProps<{ run: PartRun & { count: number } }>()

const { total } = usePartRun(() => run)
</script>

<template>
  {{
    t(total.cost === undefined ? stepWords.calls : stepWords.cost, {
      count: run.count,
      cost: money(total.cost),
    })
  }}
</template>
