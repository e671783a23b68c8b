<script setup lang="ts">
import { Keyboard, Stethoscope } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import { terms } from '#app/ui/terms.phrases'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { declared, showCheck, showKeys } from './guidance'
import { screenAt, type Help } from './screens'
import { shell } from './shell.phrases'

/** While no workspace is open. */
const GENERAL: Help = {
  about: shell.aboutOsmark,
  terms: [terms.benchmark, terms.workspace, terms.packet, terms.gold],
}

const route = useRoute()
const workspace = useWorkspace()
const screen = computed(() => workspace.open && screenAt(route.path))
const help = computed(
  () => [...declared.help].map((of) => of()).findLast(Boolean) ?? screen.value?.help ?? GENERAL,
)
</script>

<template>
  <UiDialog :title="screen ? t(shell.helpOn, { screen: screen.name }) : t(shell.help)" :width="640">
    <p>{{ t(help.about) }}</p>
    <ol v-if="help.steps?.length" class="stack tight">
      <li v-for="step in help.steps" :key="step.code">{{ t(step) }}</li>
    </ol>
    <dl v-if="help.terms?.length" class="definitions ruled">
      <template v-for="{ name, meaning } in help.terms" :key="name.code">
        <dt>{{ t(name) }}</dt>
        <dd class="muted">{{ t(meaning) }}</dd>
      </template>
    </dl>
    <template #actions>
      <UiButton variant="quiet" :icon="Stethoscope" @click="showCheck">{{
        t(shell.check)
      }}</UiButton>
      <UiButton :icon="Keyboard" @click="showKeys">{{ t(shell.keys) }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
ol {
  padding-left: var(--space-5);
}
li::marker {
  color: var(--accent);
  font-weight: 600;
}
dl {
  font-size: 13px;
}
</style>
