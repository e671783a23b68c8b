import { ref } from 'vue'

export const aboutShown = ref(false)

export function showAbout(): void {
  aboutShown.value = true
}
