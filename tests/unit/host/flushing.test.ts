import * as bare from 'node:fs'
import * as fs from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'
import { expect, test, vi } from 'vitest'
import { writeFolder } from '#host/storage/disk/folder-writer'
import { SideThreads } from '#host/storage/disk/side-threads'
import { writeOutput, writeWhole } from '#host/storage/disk/write'
import { filesOf, scratchFolder } from '#tests/support/benchmarks'

// The real calls, watched: no test can cut the power.
vi.mock('node:fs', { spy: true })
vi.mock('node:fs/promises', { spy: true })

// Another thread's calls cannot be watched, so its program runs on this one.
vi.spyOn(SideThreads.prototype, 'run').mockImplementation(async function ({ tasks, bytes, ends }) {
  return tasks.map((task, at) =>
    this.program({ task, bytes: bytes.subarray(ends[at - 1] ?? 0, ends[at]) }, { fs: bare }),
  )
})

const FILES = { 'a/b/one.md': 'one', 'two.md': 'two' }

const callsOf = (spy) =>
  spy.mock.calls.map((args, at) => ({
    args,
    turn: spy.mock.invocationCallOrder[at],
    result: spy.mock.results[at].value,
  }))

test.each([writeWhole, writeOutput])(
  'a new folder is on the disk before it has its name',
  async (write) => {
    const target = join(scratchFolder(), 'export')
    vi.clearAllMocks()
    await write(target, new Map(Object.entries(FILES)))
    const [{ args, turn }] = callsOf(fs.rename)
    const staged = (call) => relative(args[0], call.args[0]).replaceAll('\\', '/')
    const flushed = callsOf(bare.fsyncSync)
      .filter((call) => call.turn < turn)
      .map((flush) =>
        callsOf(bare.openSync).findLast(
          (call) => call.turn < flush.turn && call.result === flush.args[0],
        ),
      )
    const synced = callsOf(fs.open)
    expect(args[1]).toBe(target)
    expect(flushed.map(staged).sort()).toEqual(Object.keys(FILES))
    expect(
      synced
        .filter((call) => call.turn < turn)
        .map(staged)
        .sort(),
    ).toEqual(['', 'a', 'a/b'])
    expect(synced.at(-1).args[0]).toBe(dirname(target))
    expect(filesOf(target)).toEqual(FILES)
  },
)

test('in a folder that exists, each file is replaced whole', async () => {
  const target = scratchFolder()
  await fs.writeFile(join(target, 'two.md'), 'earlier')
  vi.clearAllMocks()
  await writeOutput(target, new Map(Object.entries(FILES)))
  expect(fs.writeFile.mock.calls.map(([, , options]) => options.flush)).toEqual([true, true])
  expect(fs.rename).toHaveBeenCalledTimes(2)
  expect(filesOf(target)).toEqual(FILES)
})

test('a new file that another program holds is flushed once it is free', async () => {
  const written = await writeFolder(scratchFolder(), [['one.md', 'one']])
  vi.clearAllMocks()
  vi.mocked(bare.openSync).mockImplementationOnce(() => {
    throw Object.assign(new Error('held'), { code: 'EBUSY' })
  })
  await written.flush()
  expect(bare.openSync.mock.calls.map(([, flags]) => flags)).toEqual(['r+', 'r+'])
  expect(bare.fsyncSync).toHaveBeenCalledOnce()
})

test.each(['EPERM', 'EBUSY'])(
  'a folder that another program holds is waited for: %s',
  async (code) => {
    const target = join(scratchFolder(), 'export')
    const held = Object.assign(new Error('held'), { code })
    vi.mocked(fs.rename).mockRejectedValueOnce(held).mockRejectedValueOnce(held)
    await writeOutput(target, new Map(Object.entries(FILES)))
    expect(filesOf(target)).toEqual(FILES)
  },
)
