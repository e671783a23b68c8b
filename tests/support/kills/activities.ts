import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect } from 'vitest'
import { placedResponses } from '#core/features/grading/work'
import { assign } from '#core/journal/assignments'
import { SCORING } from '#core/journal/kinds'
import { CHECK_ITEMS } from '#core/model/release.schema'
import { Journal } from '#host/storage/journal'
import { EXAMPLE, exampleWithoutJudges } from '../benchmarks'
import { marksFor, TOP } from '../grading'
import { PASSPHRASE } from '../host'
import { assignTo, committeeWith, post, queueKeys, remoteMember, score } from '../packets'

/**
 * What the program is killed at. Each activity gives the workspace to start from and its member,
 * and `begin(program, place)`, which returns:
 *
 * - `work(acknowledge)`, the calls to interrupt. It acknowledges each thing once a reply says saved.
 * - `held(program)`, those of them that the reopened workspace has.
 * - `finish(program)`, which does the interrupted work again and checks the result.
 */
export async function prepareActivities({ importing = [EXAMPLE] } = {}) {
  const [committee, empty] = [await committeeWith(exampleWithoutJudges()), await committeeWith()]
  const {
    editions: [{ pack }],
    cases,
  } = committee.session().benchmark()
  const responses = placedResponses(cases).map(({ response }) => response.key)

  const remote = await remoteMember(committee, 'R07')
  await assignTo(committee, ['R07'])
  await post(committee, remote)
  const packets = []
  for (const key of (await queueKeys(remote)).slice(0, 6)) {
    await score(remote, key)
    packets.push({ key, path: await remote.packetFor() })
  }
  await committee.host.members.add({ id: 'R05', roles: ['reviewer'] }, '')
  await committee
    .session()
    .commit(responses.map((responseKey) => assign({ responseKey, member: 'R05', task: 'review' })))

  const { seal } = committee.session().journal
  /** Read from the folder's own files, so that no backup can stand in for them. */
  async function scoringsIn(folder, rater) {
    const records = []
    await new Journal(folder, seal).readNew((batch) => records.push(...batch))
    return records.flatMap(({ kind, author, body }) =>
      kind === SCORING.name && author === rater ? body : [],
    )
  }
  const template = committee.session().options.folder

  return {
    typing: { template, member: 'C01', begin: typing },
    submitting: {
      template,
      member: 'R05',
      begin: (program, { folder }) =>
        submitting(program, pack, responses, () => scoringsIn(folder, 'R05')),
    },
    importing: {
      template: empty.session().options.folder,
      member: 'C01',
      begin: importingFrom(importing),
    },
    'taking in packets': {
      template,
      member: 'C01',
      begin: (program, { folder }) => takingIn(program, packets, () => scoringsIn(folder, 'R07')),
    },
    freezing: { template, member: 'C01', begin: freezing },
    creating: { begin: creating },
  }
}

function typing(program) {
  const upTo = (count) => Array.from({ length: count }, (_, at) => `palabra${at}`)
  return {
    async work(acknowledge) {
      for (let count = 1; count <= 40; count++) {
        await program.call('drafts.save', 'note', upTo(count).join(' '))
        acknowledge(upTo(count).at(-1))
      }
    },
    held: async (again) => (await again.call('drafts.load', 'note'))?.split(' ') ?? [],
    async finish(again) {
      await again.call('drafts.save', 'note', 'Después')
      expect(await again.call('workspace.rivalDrafts')).toEqual([])
    },
  }
}

function submitting(program, pack, responses, scorings) {
  async function submit(through, key, notes) {
    const { guide } = await through.call('grading.open', key, 'review')
    const marks = marksFor(pack, TOP, { notes })
    await through.call('grading.submit', { key, task: 'review', marks, stamp: guide.stamp })
  }
  return {
    async work(acknowledge) {
      for (const key of responses.slice(0, 12)) {
        await submit(program, key, key)
        acknowledge(key)
      }
    },
    held: async () => (await scorings()).map(({ form }) => form.reviewer_notes),
    finish: (again) => submit(again, responses.at(-1), 'Después'),
  }
}

function importingFrom(folders) {
  let whole
  const run = async (program) => {
    const picked = await Promise.all(folders.map((folder) => program.pick(folder)))
    await program.call('transfer.import', picked, false)
  }
  return (program) => {
    const before = program.records
    const added = ({ records }) => Array.from({ length: records - before }, (_, at) => at)
    return {
      async work(acknowledge) {
        await run(program)
        whole ??= program.records
        added(program).forEach(acknowledge)
      },
      held: added,
      async finish(again) {
        expect([before, whole], 'an import is there whole or not at all').toContain(again.records)
        await run(again)
        expect(again.records).toBe(whole)
      },
    }
  }
}

function takingIn(program, packets, scorings) {
  const take = async (through, { path }) => {
    const { outcome } = await through.call('packets.open', await through.pick(path, 'file'))
    expect(outcome).not.toBe('refused')
  }
  const held = async () => (await scorings()).map(({ responseKey }) => responseKey)
  return {
    async work(acknowledge) {
      for (const packet of packets) {
        await take(program, packet)
        acknowledge(packet.key)
      }
    },
    held,
    async finish(again) {
      await take(again, packets.at(-1))
      expect((await held()).sort()).toEqual(packets.map(({ key }) => key).sort())
    },
  }
}

async function freezing(program, { place }) {
  const reasons = Object.fromEntries(CHECK_ITEMS.map((item) => [item, 'A test']))
  const request = { version: 'v1.0', licence: 'CC0', language: 'en', reasons }
  const out = join(place, 'releases')
  async function preview(through) {
    const { digest } = await through.call('releases.preview', request)
    await through.pick(out)
    return () => through.call('releases.publish', digest, out, '')
  }
  const held = async (through) =>
    (await through.call('releases.overview')).published.map(({ path }) => path)
  const publish = await preview(program)
  return {
    work: async (acknowledge) => acknowledge(await publish()),
    held,
    async finish(again) {
      if ((await held(again)).length === 0) await (await preview(again))()
      const [path] = await held(again)
      const { verdict } = await again.call('releases.verify', await again.pick(path))
      expect([verdict === 'broken', existsSync(`${path}.zip`)]).toEqual([false, true])
    },
  }
}

function creating(program, { place, folder }) {
  const member = { id: 'C01', roles: ['committee'] }
  const create = async (through) =>
    through.call('workspace.create', {
      parent: await through.pick(place),
      name: basename(folder),
      member,
      passphrase: PASSPHRASE,
    })
  const held = () => (existsSync(join(folder, 'workspace.json')) ? [folder] : [])
  return {
    async work(acknowledge) {
      await create(program)
      acknowledge(folder)
    },
    held,
    async finish(again) {
      if (held().length === 0) return create(again)
      await again.call('workspace.select', await again.pick(folder))
      await again.call('workspace.unlock', 'C01', PASSPHRASE)
    },
  }
}
