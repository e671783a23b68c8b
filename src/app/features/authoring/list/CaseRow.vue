<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { fieldPhrases } from '#core/features/authoring/case-fields.phrases'
import type { SearchHit } from '#core/features/authoring/search'
import type { IndexRow } from '#core/views/index-rows'
import { useIndex } from '#app/data/index/store'
import { casePath } from '#app/shell/links'
import { t } from '#app/ui/language'
import { cases } from '../cases.phrases'
import StateBadge from '../StateBadge.vue'
import CaseFlags from './CaseFlags.vue'

const { row } = defineProps<{
  row: IndexRow
  opening?: string
  passage?: SearchHit['passage']
  unapplied?: boolean
  withEdition: boolean
}>()

const index = useIndex()
const typeName = computed(() => {
  const { caseType } = row.sheet
  const known = index.pack.case_types.find(({ key }) => key === caseType)
  return known ? t(known.name) : (caseType ?? t(cases.noGold))
})
</script>

<template>
  <tr>
    <th scope="row">
      <RouterLink :to="casePath(row.key)">{{ row.sheet.id }}</RouterLink>
    </th>
    <td v-if="withEdition">{{ row.sheet.version }}</td>
    <td v-if="passage" class="text">
      <span class="muted">{{ t(fieldPhrases[passage.field]) }}: </span>{{ passage.before
      }}<mark>{{ passage.match }}</mark
      >{{ passage.after }}
    </td>
    <td v-else class="text opening muted">{{ opening }}</td>
    <td class="minor" :class="{ muted: !row.sheet.caseType }">{{ typeName }}</td>
    <td class="minor">{{ row.authoring.author || '–' }}</td>
    <td>
      <div class="states">
        <StateBadge :state="row.authoring.state" /><CaseFlags :row :unapplied />
      </div>
    </td>
  </tr>
</template>

<style scoped>
th,
td {
  white-space: nowrap;
}
tr {
  position: relative;
}
tr:hover {
  background: var(--sunken);
}
a {
  text-decoration: none;
}
/* The whole row is the link's target. */
a::after {
  position: absolute;
  inset: 0;
  content: '';
}
.text {
  width: 100%;
  max-width: 0;
  white-space: normal;
}
.opening {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
mark {
  background: var(--conditional-tint);
  color: inherit;
  font-weight: 600;
}
.states {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  width: max-content;
  max-width: 380px;
}
@media (width < 900px) {
  .states {
    max-width: 170px;
  }
}
</style>
