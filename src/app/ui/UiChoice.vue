<script setup lang="ts" generic="Value">
// A checkbox or a radio button, bound as a native one is. The slot adds to its label.
defineOptions({ inheritAttrs: false })
defineProps<{ label?: string; radio?: boolean }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <label class="choice">
    <input v-model="chosen" :type="radio ? 'radio' : 'checkbox'" v-bind="$attrs" />
    {{ label }} <slot />
  </label>
</template>
