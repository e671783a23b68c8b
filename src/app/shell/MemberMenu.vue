<script setup lang="ts">
import { Info, LockKeyhole, LogOut } from '@lucide/vue'
import { useId } from 'vue'
import { rolePhrases } from '#core/model/team.phrases'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiTabs from '#app/ui/UiTabs.vue'
import { about } from './about/about.phrases'
import { appearance, APPEARANCES } from './appearance'
import { showAbout } from './guidance'
import LanguageSwitch from './LanguageSwitch.vue'
import { shell } from './shell.phrases'

const workspace = useWorkspace()
const id = useId()
</script>

<template>
  <div v-if="workspace.open" class="member">
    <button type="button" class="avatar clipped" :popovertarget="id" :title="t(shell.memberMenu)">
      {{ workspace.open.member.id }}<span class="visually-hidden">, {{ t(shell.memberMenu) }}</span>
    </button>
    <div :id popover class="card">
      <div class="stack">
        <div>
          <strong>{{ workspace.open.member.name || workspace.open.member.id }}</strong>
          <p class="small muted">
            {{ workspace.open.member.roles.map((role) => t(rolePhrases[role])).join(' · ') }}
          </p>
          <p class="small muted">
            {{ workspace.open.unprotected ? t(shell.example) : workspace.open.name }}
          </p>
        </div>
        <div class="stack tight">
          <LanguageSwitch />
          <UiTabs
            v-model="appearance"
            :label="t(shell.appearance)"
            :options="APPEARANCES.map((value) => ({ value, label: t(shell[value]) }))"
          />
        </div>
        <div class="commands ruled">
          <UiButton variant="quiet" :icon="LockKeyhole" @click="workspace.lock()">{{
            t(shell.switchMember)
          }}</UiButton>
          <UiButton :icon="LogOut" variant="quiet" @click="workspace.close()">{{
            t(shell.closeWorkspace)
          }}</UiButton>
          <UiButton :icon="Info" variant="quiet" @click="showAbout">{{ t(about.title) }}</UiButton>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.member {
  margin: 0 auto;
  padding-top: var(--space-2);
}
.avatar {
  position: relative;
  min-width: 38px;
  max-width: calc(var(--rail) - 10px);
  height: 38px;
  padding: 0 var(--space-1);
  border: 1px solid var(--line-strong);
  border-radius: 21px;
  background: var(--sunken);
  font-size: var(--size-small);
  font-weight: 600;
  cursor: pointer;
}
[popover] {
  inset: auto auto var(--space-2) calc(var(--rail) + var(--space-2));
  max-height: calc(100vh - 16px);
  margin: 0;
}
.stack > .tabs {
  width: auto;
}
.tabs > :deep(label) {
  flex: 1;
  text-align: center;
}
.commands {
  display: grid;
  margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
}
.commands > .button {
  justify-content: start;
  gap: var(--space-2);
  padding-inline: var(--space-2);
  color: inherit;
}
</style>
