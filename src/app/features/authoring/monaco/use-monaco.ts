import { onBeforeUnmount, onMounted, shallowRef, type ShallowRef } from 'vue'
import { showFailure } from '#app/ui/toasts'
import { loadMonaco, type Monaco } from './load'

/** Makes a Monaco widget in an element once Monaco has loaded, and disposes of it with the component. */
export function useMonaco<Widget extends { dispose(): void }>(
  element: Readonly<ShallowRef<HTMLElement | null>>,
  create: (monaco: Monaco, element: HTMLElement) => Widget,
): ShallowRef<Widget | undefined> {
  const widget = shallowRef<Widget>()
  onMounted(async () => {
    const monaco = await loadMonaco().catch(showFailure)
    if (monaco && element.value) widget.value = create(monaco, element.value)
  })
  onBeforeUnmount(() => widget.value?.dispose())
  return widget
}
