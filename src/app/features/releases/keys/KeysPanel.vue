<script setup lang="ts">
import { KeyRound } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import type { KeyRow, ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/data/host/client'
import { useSave } from '#app/shell/use-save'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import UiTable from '#app/ui/UiTable.vue'
import { releaseTerms } from '../help.phrases'
import { keeping, verifying } from '../published.phrases'
import { useOwnKey } from '../use-own-key'
import ArchiveCard from './ArchiveCard.vue'
import KeyBadges from './KeyBadges.vue'
import NewKeyDialog from './NewKeyDialog.vue'

const { overview } = defineProps<{ overview: ReleasesOverview }>()

const ownKey = useOwnKey(() => overview)
const making = ref(false)
const retiring = shallowRef<KeyRow>()
const saveList = useSave(keeping.saveList, (folder) => host.releases.saveKeyList(folder))

/** A member's key is retired. An outsider's, which has no member, is no longer trusted. */
const retire = ({ member, key }: KeyRow) =>
  member ? host.releases.retireKey(key.x) : host.releases.distrust(key.x)
</script>

<template>
  <section class="card stack" :aria-label="t(keeping.title)">
    <UiHeading :title="t(keeping.title)" :text="t(keeping.intro)" :term="releaseTerms.key" />
    <UiTable
      v-if="overview.keys.length"
      v-slot="{ row: { key, fingerprint, member } }"
      :rows="overview.keys"
      :row-key="({ key }) => key.x"
      :columns="[
        keeping.owner,
        { title: releaseTerms.fingerprint.name, term: releaseTerms.fingerprint },
        common.state,
        { title: keeping.retire, hidden: true },
      ]"
    >
      <th scope="row">{{ member ?? t(keeping.colleague) }}</th>
      <td>
        <code>{{ fingerprint }}</code>
      </td>
      <td>
        <div class="row">
          {{ key.retired ? '' : t(member ? keeping.active : verifying.trusted)
          }}<KeyBadges :public-key="key" />
        </div>
      </td>
      <td class="number">
        <UiButton
          v-if="!member || !key.retired"
          small
          variant="quiet"
          @click="retiring = { key, fingerprint, member }"
          >{{ t(member ? keeping.retire : keeping.distrust) }}</UiButton
        >
      </td>
    </UiTable>
    <div class="row">
      <UiButton v-if="!ownKey" variant="primary" :icon="KeyRound" @click="making = true">{{
        t(keeping.make)
      }}</UiButton>
      <UiButton v-if="overview.keys.length" :action="saveList">{{ t(keeping.saveList) }}</UiButton>
    </div>
    <p v-if="overview.keys.length" class="small muted">{{ t(keeping.listHint) }}</p>
    <ErrorNotice :error="saveList.error" />
  </section>
  <ArchiveCard :readers="overview.readers" />

  <NewKeyDialog v-if="making" :test="overview.usesTestKeys" @close="making = false" />
  <UiDialog
    v-if="retiring"
    :title="
      retiring.member ? t(keeping.retireTitle, { id: retiring.member }) : t(keeping.distrustTitle)
    "
    :confirm="t(retiring.member ? keeping.retire : keeping.distrust)"
    danger
    :work="() => retiring && retire(retiring)"
    @close="retiring = undefined"
  >
    <p>{{ t(retiring.member ? keeping.retireText : keeping.distrustText) }}</p>
  </UiDialog>
</template>
