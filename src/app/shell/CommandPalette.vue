<script setup lang="ts">
import { computed, nextTick, ref, useId, watch } from 'vue'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import { searchOf } from './palette-search'
import { palette, shell } from './shell.phrases'
import { usePaletteEntries, type PaletteEntry } from './use-palette-entries'

const MOST_SHOWN = 60

const emit = defineEmits<{ close: [] }>()

const id = useId()
const query = ref('')
const active = ref(0)
const entries = usePaletteEntries()
const search = computed(() => searchOf(entries.value))
const found = computed(() => search.value(query.value))
const shown = computed(() => found.value.slice(0, MOST_SHOWN))

function moveTo(position: number) {
  active.value = (position + shown.value.length) % shown.value.length || 0
  document.getElementById(`${id}-${active.value}`)?.scrollIntoView({ block: 'nearest' })
}
watch(query, () => moveTo(0))

async function choose(entry?: PaletteEntry) {
  if (!entry) return
  emit('close')
  // The focus must be back on the page before the entry moves it.
  await nextTick()
  await entry.run()
}
</script>

<template>
  <UiDialog
    :title="t(shell.search)"
    :width="600"
    @close="emit('close')"
    @submit="choose(shown[active])"
  >
    <div class="stack tight palette">
      <input
        v-model="query"
        role="combobox"
        autofocus
        aria-autocomplete="list"
        aria-expanded="true"
        :aria-controls="id"
        :aria-activedescendant="shown.length ? `${id}-${active}` : undefined"
        :aria-label="t(palette.prompt)"
        :placeholder="t(palette.prompt)"
        @keydown.down.prevent="moveTo(active + 1)"
        @keydown.up.prevent="moveTo(active - 1)"
      />
      <ul :id role="listbox" class="plain-list" :aria-label="t(palette.found)">
        <li
          v-for="(entry, at) in shown"
          :id="`${id}-${at}`"
          :key="at"
          role="option"
          class="menu-item"
          :aria-selected="at === active"
          @mousemove="active = at"
          @click="choose(entry)"
        >
          <component :is="entry.icon" class="muted" />
          <span class="grow">{{ entry.name }}</span>
          <span class="small muted">{{ entry.detail }}</span>
        </li>
      </ul>
      <p role="status" class="small muted">
        {{ t(found.length > MOST_SHOWN ? palette.many : palette.count, { count: found.length }) }}
      </p>
    </div>
  </UiDialog>
</template>

<style scoped>
/* Its height is fixed, so that the box does not move as the matches change. */
.palette {
  height: min(430px, 100vh - 90px);
}
ul {
  min-height: 0;
  overflow: auto;
}
li[aria-selected='true'] {
  box-shadow: inset 2px 0 var(--accent);
}
</style>
