/** Runs in the page. Each lap is from the next key, click or input to a painted frame. */
function install() {
  const QUIET_MS = 400
  let calls = 0
  const send = window.fetch
  window.fetch = async (...request) => {
    calls++
    try {
      const response = await send(...request)
      const text = await response.text()
      return { ok: response.ok, status: response.status, text: async () => text }
    } finally {
      calls--
    }
  }

  // A message posted from a frame's callback is delivered once that frame is painted.
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve(performance.now())
        port2.postMessage(0)
      }),
    )

  const started = (events) =>
    new Promise((resolve) => {
      for (const name of events)
        addEventListener(name, (event) => resolve(event.timeStamp), { capture: true, once: true })
    })

  window.stopwatch = {
    /** Until the first frame in which each of `conditions` holds, one after another. */
    async until(events, conditions) {
      const start = await started(events)
      const laps = []
      for (const condition of conditions) {
        let [holds, at] = [false, 0]
        while (!holds) {
          const frame = painted()
          holds = await new Promise((resolve) => requestAnimationFrame(() => resolve(condition())))
          at = await frame
        }
        laps.push(at - start)
      }
      return laps
    },

    /** Until the last change to the page, once no call and no progress bar is left. */
    async settled(events) {
      const start = await started(events)
      let changed = true
      const observer = new MutationObserver(() => (changed = true))
      observer.observe(document.body, { subtree: true, childList: true, characterData: true })
      let last = start
      const isBusy = () =>
        calls > 0 || document.querySelector('[aria-busy=true], progress:not([value]), .computing')
      while (changed || isBusy() || performance.now() - last < QUIET_MS) {
        const counts = changed
        changed = false
        const at = await painted()
        if (counts) last = at
      }
      observer.disconnect()
      return last - start
    },
  }
}

/** Times what a person waits for, inside the page, so that the driver's own delays do not count. */
export async function stopwatchOn(page) {
  await page.addInitScript(install)
  const timed = async (script, act) => {
    await page.evaluate(`window.lap = ${script}; undefined`)
    await act()
    return page.evaluate('window.lap')
  }
  return {
    /** `conditions` are expressions in the page. Gives the milliseconds to each. */
    until: (conditions, act, events = ['click']) =>
      timed(
        `stopwatch.until(${JSON.stringify(events)}, [${conditions.map((it) => `() => !!(${it})`)}])`,
        act,
      ),
    settled: (act) => timed(`stopwatch.settled(['click', 'input', 'change'])`, act),
  }
}
