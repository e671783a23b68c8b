<script setup lang="ts">
import { CopyPlus } from '@lucide/vue'
import { dateTime, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { rubric } from './packs.phrases'
import { usePackForm } from './store'

const form = usePackForm()
</script>

<template>
  <section class="card stack tight">
    <h2>{{ t(rubric.history) }}</h2>
    <div v-for="({ pack, author, at, setAside }, age) in form.history" :key="at" class="row spread">
      <div>
        {{ t(rubric.version, { id: pack.id, version: pack.version }) }}
        <UiBadge v-if="setAside">{{ t(rubric.setAside) }}</UiBadge>
        <p class="small muted">{{ author }} · {{ dateTime(at) }}</p>
      </div>
      <UiButton
        v-if="age && form.mayCopy"
        variant="quiet"
        :icon="CopyPlus"
        :label="t(rubric.restore)"
        @click="form.editCopy(pack)"
      />
    </div>
  </section>
</template>
