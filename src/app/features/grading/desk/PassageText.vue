<script setup lang="ts">
import { computed } from 'vue'
import { blocksOf } from '#core/features/grading/hints'
import type { Passage } from '#core/features/grading/passages'
import { t } from '#app/ui/language'
import { desk } from '../desk.phrases'
import { useForm } from './marking'

const { passage } = defineProps<{ passage: Passage }>()

const { hintsIn, marking, gradingItem } = useForm()
const hints = hintsIn(passage.text)
// As text, so that typing a justification does not cut a long passage up again.
const quotes = computed(() =>
  JSON.stringify(
    [marking.marks, ...(gradingItem.sides ?? [])]
      .flatMap((marks) => marks.quotes)
      .filter(
        (quote) => quote.passage === passage.id && passage.text.startsWith(quote.text, quote.start),
      ),
  ),
)
const blocks = computed(() => blocksOf(passage.text, hints, JSON.parse(quotes.value)))
</script>

<template>
  <span class="prose" :data-passage="passage.id"
    ><span v-for="(pieces, place) in blocks" :key="place" :class="{ block: blocks.length > 1 }"
      ><template v-for="({ text, hazard, anchor, quoted }, at) in pieces" :key="at"
        ><mark
          v-if="hazard || anchor || quoted"
          :class="{ hazard, anchor, quoted }"
          :title="t(hazard ?? (anchor ? desk.anchorHint : desk.quoted))"
          >{{ text }}</mark
        ><template v-else>{{ text }}</template></template
      ></span
    ></span
  >
</template>

<style scoped>
/* Of a long passage, only the blocks near the screen are laid out. */
.block {
  display: block;
  content-visibility: auto;
  contain-intrinsic-block-size: auto 800px;
}
mark {
  background: none;
  color: inherit;
  text-underline-offset: 3px;
}
.anchor {
  background: var(--private-tint);
  text-decoration: underline dotted var(--private) 2px;
}
.hazard {
  background: var(--conditional-tint);
  text-decoration: underline wavy var(--conditional) 1px;
}
.quoted {
  background: var(--accent-tint);
  box-shadow: 0 1px var(--accent);
}
</style>
