/** Runs tasks one after another, in the order given. A failure stops no later task. */
export function serial(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve()
  return (task) => {
    const result = last.then(task)
    last = result.catch(() => undefined)
    return result
  }
}

/** Writes in turn, and joins all that arrives while one write is under way into the next. */
export function gathering<Item>(
  write: (items: Item[]) => Promise<void>,
): (items: Item[]) => Promise<void> {
  const inTurn = serial()
  let next: { items: Item[]; written: Promise<void> } | undefined
  return (items) => {
    const waiting: Item[] = []
    next ??= {
      items: waiting,
      written: inTurn(() => {
        next = undefined
        return write(waiting)
      }),
    }
    next.items.push(...items)
    return next.written
  }
}
