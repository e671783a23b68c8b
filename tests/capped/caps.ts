import { getHeapStatistics } from 'node:v8'
import { afterEach, beforeAll, expect } from 'vitest'
import { CAP, peakMegabytes } from '../support/caps.js'

/** For readers that have no command. Vitest gives each file here a process with the heap cap. */
export function holdToCaps() {
  beforeAll(() => {
    expect(getHeapStatistics().heap_size_limit / 2 ** 20).toBeLessThan(CAP.residentMegabytes)
  })
  afterEach(() => expect(peakMegabytes()).toBeLessThan(CAP.residentMegabytes))
}
