/** Told how far long work has come. It may wait, or throw to cancel. */
export type OnProgress = (done: number, total: number) => unknown
