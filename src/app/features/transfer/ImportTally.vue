<script setup lang="ts">
import { ITEM_KINDS, type Tally } from '#core/io/read/assembly'
import { number, t } from '#app/ui/language'
import { importing } from './transfer.phrases'

defineProps<{ tally: Tally }>()

const STATES = ['added', 'same', 'changed'] as const
</script>

<template>
  <div class="card flush">
    <table class="table">
      <thead>
        <tr>
          <th>{{ t(importing.found) }}</th>
          <th v-for="state in STATES" :key="state" class="number">{{ t(importing[state]) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="kind in ITEM_KINDS" :key="kind">
          <th scope="row">{{ t(importing[kind]) }}</th>
          <td
            v-for="state in STATES"
            :key="state"
            class="number"
            :class="{ muted: !tally[kind][state] }"
          >
            {{ number(tally[kind][state]) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
