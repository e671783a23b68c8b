<script setup lang="ts">
import { CircleAlert, CircleCheck, Lock, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { NumberCheck } from '#core/model/domain'
import type { CellPlace } from '#core/io/intake/grid'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { vFocus } from '#app/ui/v-focus'
import { checks } from './plant.phrases'

const { check, reason } = defineProps<{ check: NumberCheck; reason?: string; readonly?: boolean }>()
const emit = defineEmits<{ show: [cell: CellPlace]; mark: [reason: string] }>()

const LOOKS = {
  contradiction: { icon: CircleAlert, tone: 'fail' },
  doubt: { icon: TriangleAlert, tone: 'conditional' },
  agrees: { icon: CircleCheck, tone: 'pass' },
  intended: { icon: Lock, tone: 'private' },
}
const state = computed(() => (reason ? 'intended' : check.outcome))

const typed = ref<string>()
</script>

<template>
  <li class="with-icon finding small" :class="`tone-${LOOKS[state].tone}`">
    <component
      :is="LOOKS[state].icon"
      role="img"
      :aria-hidden="false"
      :aria-label="t(checks[state])"
    />
    <div class="stack snug grow body">
      <button
        v-if="check.cells[0] && check.subject"
        type="button"
        class="text-button subject"
        @click="emit('show', check.cells[0])"
      >
        {{ check.subject }}
      </button>
      <strong v-else-if="check.subject">{{ check.subject }}</strong>
      <p>{{ t(check.message) }}</p>
      <p v-for="line in check.working" :key="line.en" class="working numeric">{{ t(line) }}</p>
      <p v-if="reason" class="prose text-private">{{ reason }}</p>
      <template v-if="!readonly && state !== 'agrees'">
        <UiButton v-if="reason" small @click="emit('mark', '')">{{ t(checks.unmark) }}</UiButton>
        <UiButton v-else-if="typed === undefined" small @click="typed = ''">{{
          t(checks.markIntended)
        }}</UiButton>
        <form
          v-else
          class="row"
          @submit.prevent.stop="emit('mark', typed)"
          @keydown.esc="typed = undefined"
        >
          <input
            v-model="typed"
            v-focus
            required
            pattern=".*\S.*"
            :aria-label="t(checks.why)"
            :placeholder="t(checks.why)"
          />
          <UiButton small type="submit" variant="primary">{{ t(checks.mark) }}</UiButton>
          <UiButton small variant="quiet" @click="typed = undefined">{{
            t(common.cancel)
          }}</UiButton>
        </form>
      </template>
    </div>
  </li>
</template>

<style scoped>
.finding {
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
}
.finding > svg {
  color: var(--tone);
}
.body {
  align-items: start;
}
.subject {
  font-weight: 600;
}
.subject:hover {
  text-decoration: underline;
}
.working {
  padding: 1px 6px;
  border-radius: 4px;
  background: var(--sunken);
}
form {
  align-self: stretch;
}
</style>
