import { cpSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { vi } from 'vitest'
import { resumeAfter, timestamp } from '#core/lib/clock'
import { examplePart } from '#tests/support/benchmarks'
import { newHost, PASSPHRASE, workspaceHost } from '#tests/support/host'

const ALL = ['author', 'reviewer', 'committee']
const SHARING = ['C01', 'C02', 'C03']
const REMOTE = {
  C04: ['reviewer', 'committee'],
  R07: ['reviewer'],
  R08: ['reviewer'],
  R09: ['reviewer'],
}
export const CASES = /RO-(FOUL|OXID|SCAL)/

/** One member's real Host, which outlives kills and restores. */
class Laptop {
  clockError = 0
  isRemoved = false
  private lastTime = ''

  constructor(
    readonly id: string,
    private running,
    public folder: string,
  ) {}

  get host() {
    return this.running.host
  }
  get session() {
    return this.running.context.session()
  }
  get shares() {
    return SHARING.includes(this.id)
  }
  get chairs() {
    return this.id.startsWith('C')
  }
  get end() {
    return this.shares ? 'committee' : this.id
  }
  pick(path) {
    return this.running.pick(path)
  }
  newFolder(name) {
    mkdirSync(join(this.running.home, name), { recursive: true })
    return this.pick(join(this.running.home, name))
  }

  /** All the Hosts are in one process, so each gets its own clock while it acts. */
  async act(work) {
    vi.setSystemTime(vi.getRealSystemTime() + this.clockError)
    resumeAfter(this.lastTime)
    try {
      return await work(this.host)
    } finally {
      this.lastTime = timestamp()
    }
  }

  async open(folder = this.folder) {
    this.folder = folder
    await this.host.workspace.select(this.pick(folder))
    await this.host.workspace.unlock(this.id, PASSPHRASE)
  }

  async replace(copy) {
    this.running.context.current = undefined
    this.running = newHost()
    await this.act(() => this.open(copy))
  }

  /** The Host is dropped as it stands, with nothing closed or backed up. */
  async kill() {
    this.running.context.current = undefined
    this.running = newHost(this.running.home)
    await this.open()
  }
}

/** What a sync program does to the files that `chooses` lets through. Removed files are left alone. */
export async function sync(from, to, chooses = () => true) {
  for (const path of readdirSync(from.folder, { recursive: true }).sort()) {
    const [source, copy] = [from, to].map(({ folder }) => join(folder, path))
    if (!statSync(source).isFile() || path.startsWith('drafts') || !chooses()) continue
    const isNewer = path.startsWith('journal')
      ? statSync(copy, { throwIfNoEntry: false })?.size < statSync(source).size
      : false
    if (existsSync(copy) && !isNewer) continue
    mkdirSync(dirname(copy), { recursive: true })
    cpSync(source, copy)
  }
  if (!to.isRemoved) await to.act(() => to.session.catchUp())
}

/** Three members who share the committee's workspace, and four with their own, one of them of the committee. */
export async function newTeam() {
  const first = await workspaceHost()
  const chair = new Laptop('C01', first, first.folder)
  await chair.host.transfer.import(
    [chair.pick(examplePart(new RegExp(`^(cases|golds)/.*${CASES.source}`)))],
    false,
  )
  for (const id of SHARING.slice(1)) await chair.host.members.add({ id, roles: ALL }, PASSPHRASE)

  const team = [chair]
  for (const [id, roles] of Object.entries(REMOTE)) {
    await chair.host.members.add({ id, roles })
    const running = newHost()
    const invitation = running.pick(await chair.host.packets.invite(id, chair.newFolder('mail')))
    await running.host.packets.join({
      invitation,
      parent: running.pick(running.home),
      name: 'work',
      passphrase: PASSPHRASE,
    })
    const { words } = (await chair.host.packets.overview()).peers.find(({ peer }) => peer === id)
    await running.host.packets.enterWords(words.es.join(' '))
    team.push(new Laptop(id, running, join(running.home, 'work')))
  }
  for (const id of SHARING.slice(1)) {
    const running = newHost()
    const laptop = new Laptop(id, running, join(running.home, 'work'))
    cpSync(chair.folder, laptop.folder, { recursive: true })
    await laptop.open()
    team.push(laptop)
  }
  return team
}
