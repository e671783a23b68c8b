<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { useId } from 'vue'
import type { Term } from '#app/ui/term'
import UiTerm from '#app/ui/UiTerm.vue'

defineProps<{
  title: string
  term?: Term
  secret?: boolean
  /** It takes the place of both halves. */
  wide?: boolean
  /** Its content scrolls by itself. */
  fill?: boolean
}>()

const id = useId()
</script>

<template>
  <section
    class="pane filling"
    :class="{ secret, wide }"
    :aria-labelledby="id"
    data-pane
    tabindex="-1"
  >
    <div class="row spread head">
      <div class="row">
        <h2 :id class="row" :class="{ 'text-private': secret }">
          <Lock v-if="secret" />{{ title }}
        </h2>
        <UiTerm v-if="term" :term />
      </div>
      <div class="row"><slot name="beside" /></div>
    </div>
    <div class="body" :class="fill ? 'filling' : 'stack'" :tabindex="fill ? undefined : 0">
      <slot />
    </div>
  </section>
</template>

<style scoped>
.pane {
  border-right: 1px solid var(--line);
  background: var(--surface);
  outline-offset: -2px;
}
.wide {
  grid-column: 1 / -1;
}
.secret {
  background: var(--private-tint);
}
.head {
  min-height: 45px;
  padding: var(--space-1) var(--space-4);
  border-bottom: 1px solid var(--line);
}
.secret .head {
  border-color: var(--private-line);
}
h2 {
  font-size: var(--size-body);
}
.body {
  position: relative;
  flex: 1;
  min-height: 0;
  outline-offset: -2px;
}
.stack {
  overflow: auto;
  padding: var(--space-3) var(--space-4) var(--space-6);
}
/* The halves lie one under the other, and scroll together. */
@media (width < 1120px) {
  .pane {
    border-bottom: 1px solid var(--line);
  }
  .stack {
    overflow: visible;
  }
  .body.filling {
    flex: none;
    height: max(340px, 100vh - 104px);
  }
}
</style>
