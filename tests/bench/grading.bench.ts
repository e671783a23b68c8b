import { join } from 'node:path'
import { describe, onTestFinished, test } from 'vitest'
import { quantile } from '#core/lib/stats/quantile'
import { driverOf } from '#tests/e2e/support/app'
import { gradingOf } from '#tests/e2e/support/grading'
import { launchChromium } from '#tests/e2e/support/windows'
import { scratchFolder } from '#tests/support/benchmarks'
import { RO_ANSWER, writeGradingFolder } from '#tests/support/grading-folders'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'

const RESPONSES = 11

/** Resolves with the time from the next Ctrl+Enter to the frame that shows another response. */
const STOPWATCH = `window.lap = new Promise((resolve) => {
  const shown = () => document.querySelector('[data-response]')?.dataset.response
  const before = shown()
  let pressed
  addEventListener('keydown', (event) => event.key === 'Enter' && (pressed ??= event.timeStamp), true)
  const watch = () => {
    if (shown() === before) return requestAnimationFrame(watch)
    // A message posted from a frame's callback is delivered once that frame is painted.
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(shown() && performance.now() - pressed)
    port2.postMessage(0)
  }
  watch()
}); undefined`

async function measure(name, foldersIn) {
  const home = scratchFolder()
  const window = await launchChromium(home, 'en-GB')
  onTestFinished(window.close)
  await window.load()
  const app = driverOf(window, home)
  const grading = gradingOf(app)
  await app.createWorkspace()
  await app.importFolders(...foldersIn(home))
  await grading.start()
  const laps = []
  for (let done = 0; done < RESPONSES; done++) {
    await grading.passBriefing()
    await grading.fill()
    await app.page.evaluate(STOPWATCH)
    await app.page.keyboard.press('Control+Enter')
    // There is no lap where a new case, and not a response, comes next.
    laps.push((await app.page.evaluate('window.lap')) ?? [])
  }
  const times = Float64Array.from(laps.flat())
  const [median, slowest] = [quantile(times, 0.5), Math.max(...times)].map(Math.round)
  console.log(
    `Next response, ${name}: median ${median} ms, slowest ${slowest} ms, of ${times.length}`,
  )
}

describe('from Ctrl+Enter to the next response on screen', () => {
  test.skipIf(!hasShared)('the published benchmark', () =>
    measure('279 published responses', () => [PUBLIC, MODEL_LABELLED]),
  )

  test('responses of 50 kB', () => {
    const paragraph =
      'Enjuagar el bastidor con permeado, medir el ΔP y la conductividad de cada tubo, y comprobar que no queda cloro antes de arrancar de nuevo a 10,2 bar. '
    const answers = Array.from({ length: RESPONSES + 1 }, (_, at) => {
      const long = `${at} ${paragraph.repeat(Math.ceil(25_000 / paragraph.length))}`
      return {
        ...RO_ANSWER,
        main_hypothesis: long,
        recommended_action: long.replaceAll('tubo', `tubo ${at}`),
      }
    })
    return measure('50 kB each', (home) => [
      writeGradingFolder(join(home, 'benchmark'), { answers }),
    ])
  })
})
