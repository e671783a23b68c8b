<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiTable from '#app/ui/UiTable.vue'
import { keyLabel } from './key-label'
import { screenAt, screensFor, type KeyGroup } from './screens'
import { shell, shellKeys } from './shell.phrases'

const EVERYWHERE: KeyGroup = {
  title: shellKeys.everywhere,
  rows: [
    { keys: ['Ctrl+K'], does: shellKeys.palette },
    { keys: ['F1'], does: shellKeys.help },
    { keys: ['Ctrl+/'], does: shellKeys.sheet },
    { keys: ['Tab', 'Shift+Tab'], does: shellKeys.move },
    { keys: ['←', '→'], does: shellKeys.choose },
    { keys: ['Esc'], does: shellKeys.close },
    { keys: ['Ctrl++', 'Ctrl+−', 'Ctrl+0'], does: shellKeys.zoom },
  ],
}

const route = useRoute()
const workspace = useWorkspace()
const groups = computed(() => {
  const screens = screensFor(workspace.member)
  const here = screens.find((screen) => screen === screenAt(route.path))
  // Several screens share a group, such as that of the tabs.
  return new Set([...(here?.keys ?? []), EVERYWHERE, ...screens.flatMap(({ keys = [] }) => keys)])
})
</script>

<template>
  <UiDialog :title="t(shell.keys)" :width="720">
    <section v-for="{ title, rows, note } in groups" :key="title.code" class="stack snug">
      <h3>{{ t(title) }}</h3>
      <UiTable v-slot="{ row: { keys, does } }" bare dense :rows>
        <th scope="row">
          <kbd v-for="key in keys" :key>{{ keyLabel(key) }}</kbd>
        </th>
        <td>{{ t(does) }}</td>
      </UiTable>
      <p v-if="note" class="small muted">{{ t(note) }}</p>
    </section>
  </UiDialog>
</template>

<style scoped>
th {
  width: 180px;
}
kbd {
  display: inline-block;
  margin-right: var(--space-1);
}
</style>
