<script setup lang="ts">
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import { version } from '../../../../package.json'
import { aboutShown } from '../guidance'
import { about } from './about.phrases'
import LegalText from './LegalText.vue'

const licence = () => import('../../../../LICENSE?raw')
const notices = () => import('../../../../THIRD-PARTY-NOTICES.txt?raw')
</script>

<template>
  <UiDialog v-if="aboutShown" :title="t(about.title)" :width="680" @close="aboutShown = false">
    <div class="row">
      <img src="/icon.svg" alt="" width="44" height="44" />
      <div>
        <strong>Osmark</strong>
        <p class="muted">{{ t(about.version, { version }) }}</p>
      </div>
    </div>
    <p>{{ t(about.free) }} {{ t(about.gazetteer) }}</p>
    <LegalText :title="t(about.licence)" :load="licence" />
    <LegalText :title="t(about.notices)" :load="notices" />
  </UiDialog>
</template>
