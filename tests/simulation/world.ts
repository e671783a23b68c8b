import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { SCORING } from '#core/journal/kinds'
import { MEMBER } from '#core/journal/members'
import { seededRandom } from '#core/lib/stats/random'
import { Refusal } from '#core/lib/text/problem'
import { examplePart } from '#tests/support/benchmarks'
import { marksFor } from '#tests/support/grading'
import { DEFAULT_PACK } from '#tests/support/whole-pack'
import { checkBlind, checkHoldsNoName, checkNamesAreReviewed, checkNothingLost } from './checks'
import { CASES, sync } from './team'

const DAY = 86_400_000

/** Random work and mishaps. It keeps every scoring that a Host said was saved. */
export class World {
  readonly log = []
  /** By the id of its record. */
  readonly saved = new Map()
  private readonly reviewed = new Set()
  private readonly random
  private readonly mail = []
  private readonly backups = new Map()
  private readonly models = ['alpha', 'beta', 'gamma']
  private files = 0

  constructor(
    readonly team,
    seed,
  ) {
    this.random = seededRandom(seed)
  }

  get present() {
    return this.team.filter(({ isRemoved }) => !isRemoved)
  }
  get hubs() {
    return this.present.filter(({ shares }) => shares)
  }
  private oneOf(items) {
    return items[Math.floor(this.random() * items.length)]
  }
  private chance(share) {
    return this.random() < share
  }

  async step(
    name = this.oneOf(Object.entries(WEIGHTS).flatMap(([one, times]) => Array(times).fill(one))),
  ) {
    const outcome = await this[name]().catch((error) => {
      if (!(error instanceof Refusal) || !EXPECTED.test(error.code)) throw error
      return error.code
    })
    this.log.push(`${name}: ${outcome ?? ''}`)
  }

  async import() {
    const [model, hub] = [
      this.chance(0.8) ? this.models.shift() : this.models[0],
      this.oneOf(this.hubs),
    ]
    if (!model) return
    const part = examplePart(new RegExp(`^responses/.*example-${model}/${CASES.source}`))
    await hub.act((host) => host.transfer.import([hub.pick(part)], false))
    return `${hub.id} ${model}`
  }

  async assign() {
    const laptop = this.oneOf(this.present.filter(({ chairs }) => chairs))
    const request = {
      ...{ task: this.chance(0.75) ? 'review' : 'arbitrate', version: 'v1.0', secondShare: 1 },
      members: this.team.flatMap(({ id }) => (this.chance(0.7) ? id : [])),
      most: this.oneOf([1, 2, undefined]),
      seed: this.files++,
    }
    return `${laptop.id} ${await laptop.act((host) => host.members.assign(request))} ${request.task}`
  }

  async withdraw() {
    const [laptop, { id }] = [
      this.oneOf(this.present.filter(({ chairs }) => chairs)),
      this.oneOf(this.team),
    ]
    await laptop.act((host) => host.members.withdraw(id))
    return `${laptop.id} from ${id}`
  }

  async look(laptop = this.oneOf(this.present.filter(({ chairs }) => chairs))) {
    await laptop.act((host) => host.grading.look({}))
    laptop.hasLooked = true
    return laptop.id
  }

  /** A pending task, an open dispute, or now and then an amendment. */
  async grade() {
    const offers = []
    for (const laptop of this.present) {
      const { items } = await laptop.host.grading.queue()
      const disputes = laptop.chairs ? await laptop.host.grading.disputes() : []
      const isOpenQueue = (key) =>
        !laptop.session.ledger.since(0).some(({ body }) => body?.task && body.responseKey === key)
      offers.push(
        ...items
          .filter(({ key, done, task }) =>
            done ? task === 'review' && this.chance(0.1) : !isOpenQueue(key),
          )
          .map((item) => ({ laptop, ...item })),
        ...disputes
          .filter(({ maySettle }) => maySettle)
          .map(({ key }) => ({ laptop, key, task: 'arbitrate' })),
      )
    }
    const { laptop, key, task, done } = this.oneOf(offers) ?? {}
    if (!laptop) return
    await laptop.act(async (host) => {
      const { guide, disputed = [], hadAccess } = await host.grading.open(key, task)
      if (task === 'review' && !done && !hadAccess) await checkBlind(laptop, key)
      const score = this.oneOf([1, 2, 2])
      const marks = marksFor(DEFAULT_PACK, Array(6).fill(score), {
        fails: task === 'review' && this.chance(0.2) ? ['generic:1'] : [],
      })
      for (const id of disputed)
        marks.fails[id] = { triggered: this.chance(0.5), justification: 'Visto', omission: true }
      await host.grading.submit({ key, task, marks, stamp: guide.stamp })
      const record = laptop.session.ledger.since(0).findLast(({ kind }) => kind === SCORING.name)
      this.saved.set(record.id, { laptop, key, task })
      this.reviewed.add(key)
    })
    return `${laptop.id} ${task} ${key.slice(0, 4)}`
  }

  async write(
    laptop = this.oneOf(this.present),
    isWanted = ({ hasNews }) => hasNews || this.chance(0.2),
  ) {
    const { peers } = await laptop.act((host) => host.packets.overview())
    const written = []
    for (const { peer } of peers.filter(isWanted)) {
      const folder = laptop.newFolder(`mail-${this.files++}`)
      const [path] = await laptop.act((host) => host.packets.save([peer], folder))
      written.push({ from: laptop.id, to: peer, path })
    }
    this.mail.push(...written)
    return written.map(({ from, to }) => `${from}→${to}`).join(' ')
  }

  /** In any order. Some are lost, and some come twice. */
  async deliver() {
    const told = []
    for (let left = 3; left && this.mail.length; left--) {
      const letter = this.chance(0.5) ? this.mail.at(-1) : this.oneOf(this.mail)
      if (this.chance(0.8)) this.mail.splice(this.mail.indexOf(letter), 1)
      told.push(this.chance(0.15) ? 'lost' : await this.open(letter))
    }
    return told.join('; ')
  }

  private async open({ from, to, path }) {
    const laptop = this.oneOf(this.present.filter(({ end }) => end === to))
    if (!laptop) return 'gone'
    const { outcome, remarks } = await laptop.act((host) => host.packets.open(laptop.pick(path)))
    if (outcome === 'refused') expect(remarks[0].code).toMatch(EXPECTED)
    if (!laptop.chairs) checkHoldsNoName(laptop)
    else if (!laptop.shares && !laptop.hasLooked) checkNamesAreReviewed(laptop, this.reviewed)
    return `${from}→${laptop.id} ${outcome} ${remarks.map(({ code, params }) => params?.reason?.code ?? code)}`
  }

  /** Between two laptops, one way, and sometimes only in part: all the rest is a partition. */
  async sync() {
    const [from, to] = [this.oneOf(this.hubs), this.oneOf(this.hubs)]
    if (from !== to) await sync(from, to, this.chance(0.7) ? undefined : () => this.chance(0.6))
    return `${from.id}→${to.id}`
  }

  async kill() {
    const laptop = this.oneOf(this.present)
    await laptop.act(() => laptop.kill())
    return laptop.id
  }

  async clock() {
    const laptop = this.oneOf(this.present)
    laptop.clockError = this.oneOf([0, 0, 365 * DAY, -400 * DAY, 3_600_000])
    return `${laptop.id} ${laptop.clockError / DAY}`
  }

  async backUp(laptop = this.oneOf(this.present)) {
    const copy = join(laptop.newFolder(`stick-${this.files++}`), 'work')
    await laptop.act((host) => host.workspace.backUpNow())
    cpSync(laptop.folder, copy, { recursive: true })
    this.backups.set(laptop, copy)
    return laptop.id
  }

  /** To a restore point, or to an old copy. What no other laptop held is then lost by choice. */
  async restore() {
    const laptop = this.oneOf(this.present.filter((one) => this.backups.has(one)))
    if (!laptop) return
    const point = this.chance(0.5) && this.oneOf(await laptop.host.workspace.restorePoints())
    await laptop.act((host) =>
      point ? host.workspace.restorePoint(point.id) : laptop.open(this.backups.get(laptop)),
    )
    laptop.folder = laptop.session.options.folder
    this.backups.delete(laptop)
    this.forgetLost()
    return `${laptop.id} ${point ? 'point' : 'copy'}`
  }

  async remove(
    laptop = this.oneOf(this.team.filter(({ id }) => ['C03', 'C04', 'R09'].includes(id))),
  ) {
    if (this.present.length < this.team.length) return
    const [chair] = this.team
    laptop.kept = laptop.session
    laptop.isRemoved = true
    await chair.act((host) =>
      host.members.update({ ...chair.session.ledger.get(MEMBER, laptop.id), removed: true }),
    )
    this.backups.delete(chair)
    this.forgetLost()
    return laptop.id
  }

  /** Work comes in and is acknowledged, and then every laptop that shares the workspace is lost, with its later copies. */
  async setback() {
    await this.step('assign')
    await this.settle()
    for (const hub of this.hubs) await this.backUp(hub)
    for (let left = 8; left; left--) await this.step('grade')
    await this.settle()
    await this.writeToAll()
    for (const hub of this.hubs) await hub.replace(this.backups.get(hub))
    this.forgetLost()
    await this.writeToAll()
    // No letter was lost, so nobody has a reason of their own to send anything again.
    await this.settle({ resends: false })
    checkNothingLost(this)
  }

  private async writeToAll() {
    await this.write(this.hubs[0], () => true)
    await this.flush()
  }

  private forgetLost() {
    const holders = ({ laptop }) => this.present.filter((one) => one.chairs || one === laptop)
    for (const [id, work] of this.saved)
      if (!holders(work).some(({ session }) => session.ledger.has(id))) this.saved.delete(id)
  }

  /** The mishaps end. Each sends once what has no receipt, and from then on only what its Host says is due. */
  async settle({ resends = true } = {}) {
    for (let round = 0; ; round++) {
      expect(round, 'rounds until nothing is due').toBeLessThan(12)
      for (const laptop of this.present.filter(({ shares }) => !shares))
        await this.write(
          laptop,
          ({ peer, hasNews, acknowledged }) =>
            hasNews || (resends && round === 0 && peer === 'committee' && !acknowledged),
        )
      const fromMembers = await this.flush()
      await this.write(
        this.oneOf(this.hubs),
        ({ hasNews, acknowledged }) => hasNews || (round === 0 && !acknowledged),
      )
      if (fromMembers + (await this.flush()) === 0) return
    }
  }

  private async flush() {
    const letters = this.mail.splice(0)
    for (const letter of [undefined, ...letters]) {
      if (letter) this.log.push(`settle: ${await this.open(letter)}`)
      if (letter && letter.to !== 'committee') continue
      for (const from of this.hubs)
        for (const to of this.hubs) if (from !== to) await sync(from, to)
    }
    return letters.length
  }
}

const WEIGHTS = {
  import: 2,
  assign: 5,
  withdraw: 1,
  look: 1,
  grade: 18,
  write: 14,
  deliver: 14,
  sync: 8,
  kill: 1,
  clock: 1,
  backUp: 2,
  restore: 2,
  remove: 1,
}

/** The refusals that such a day may rightly meet. */
const EXPECTED =
  /^(packet\.(removedSender|lostKey|unknownSigner)|review\.closed|workspace\.lostPoint)$/
