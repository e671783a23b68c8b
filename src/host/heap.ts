import { setFlagsFromString } from 'node:v8'

/** V8 lets a heap grow to four times what is alive before it collects: gigabytes, at scale. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30')
}
