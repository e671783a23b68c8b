<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { onBeforeUnmount, ref } from 'vue'
import type { Pdf } from '#core/io/intake/pdf'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { evidence as phrases } from './evidence.phrases'
import { dataUrlOf } from './packing'

// Shown here, a file never lies unsealed on the disk.
const { file } = defineProps<{ file: File }>()

/** In pixels: twice the dialog, for a sharp page. */
const PAGE_WIDTH = 1800

const page = ref(1)
const pages = ref(1)
let opening: Promise<Pdf> | undefined
onBeforeUnmount(() =>
  opening?.then(
    (pdf) => pdf.loadingTask.destroy(),
    () => undefined,
  ),
)

async function open() {
  const { openPdf } = await import('#core/io/intake/pdf')
  return openPdf(file.name, new Uint8Array(await file.arrayBuffer()))
}

async function pictureOf(number: number) {
  if (file.type) return dataUrlOf(file)
  const pdf = await (opening ??= open())
  pages.value = pdf.numPages
  const sheet = await pdf.getPage(number)
  const { width, height } = sheet.getViewport({ scale: 1 })
  const viewport = sheet.getViewport({ scale: PAGE_WIDTH / Math.max(width, height / 2) })
  const canvas = Object.assign(document.createElement('canvas'), {
    width: viewport.width,
    height: viewport.height,
  })
  await sheet.render({ canvas, viewport }).promise
  return canvas.toDataURL()
}
const picture = useAnswer(() => page.value, pictureOf, ONCE)
</script>

<template>
  <UiDialog :title="file.name" :width="960">
    <ErrorNotice :error="picture.error" />
    <img v-if="picture.value" :src="picture.value" :alt="file.name" />
    <p v-if="picture.value && !file.type" class="small muted">{{ t(phrases.blankScan) }}</p>
    <template v-if="pages > 1" #actions>
      <UiButton
        :icon="ChevronLeft"
        :label="t(phrases.previous)"
        :disabled="page === 1"
        @click="page--"
      />
      <span role="status">{{ t(phrases.page, { page, pages }) }}</span>
      <UiButton
        :icon="ChevronRight"
        :label="t(phrases.next)"
        :disabled="page === pages"
        @click="page++"
      />
    </template>
  </UiDialog>
</template>

<style scoped>
img {
  align-self: center;
  max-width: 100%;
  border: 1px solid var(--line);
}
</style>
