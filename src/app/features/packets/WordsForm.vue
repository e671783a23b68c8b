<script setup lang="ts">
import { shallowRef } from 'vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import { useAction } from '#app/ui/use-action'
import { vFocus } from '#app/ui/v-focus'
import { useArrivals } from './arrivals'
import { joining } from './packets.phrases'

const typed = shallowRef('')
const enter = useAction(() => useArrivals().enterWords(typed.value))
</script>

<template>
  <form class="card stack tight" @submit.prevent="enter.run()">
    <UiHeading :title="t(joining.typeTitle)" :text="t(joining.typeText)" />
    <TextField v-model="typed" v-focus class="prose" :label="t(joining.words)" required />
    <ErrorNotice :error="enter.error" />
    <div>
      <UiButton type="submit" variant="primary" :busy="enter.busy">{{
        t(joining.finish)
      }}</UiButton>
    </div>
  </form>
</template>
