import { shuffled, type Random } from '#core/lib/stats/random'

/** One place to fill with one of the candidates. */
export interface Seat {
  /** Nobody takes two seats of one response. */
  responseKey: string
  /** Seats of one group are spread over the members too, as far as the totals allow. */
  group: string
  candidates: string[]
}

/** Fills seats so that loads, counting what each member already has, end as even as they can. */
export function fillSeats<Place extends Seat>(
  seats: Place[],
  held: ReadonlyMap<string, number>,
  random: Random,
): Map<Place, string> {
  const seating = new Seating(held)
  const scarcestFirst = seats.toSorted((a, b) => a.candidates.length - b.candidates.length)
  for (const seat of scarcestFirst) {
    const member = seating.lightestOf(shuffled(seating.freeFor(seat), random), seat)
    if (member) seating.give(seat, member)
  }
  while (seating.relieveOne());
  return seating.holders as Map<Place, string>
}

interface Hand {
  load: number
  inGroup: Map<string, number>
  /** By other member, the seats that they might take over. An entry is checked when it is used. */
  offers: Map<string, Seat[]>
}

class Seating {
  readonly holders = new Map<Seat, string>()
  private readonly hands = new Map<string, Hand>()
  private readonly filled = new Map<string, Seat[]>()

  constructor(private readonly held: ReadonlyMap<string, number>) {}

  freeFor(seat: Seat): string[] {
    return seat.candidates.filter((member) => this.isFree(member, seat))
  }

  /** The first of those with the least in all, and then in the seat's group. */
  lightestOf(members: string[], { group }: Seat): string | undefined {
    const excess = (a: Hand, b: Hand) =>
      a.load - b.load || (a.inGroup.get(group) ?? 0) - (b.inGroup.get(group) ?? 0)
    let [lightest] = members
    for (const member of members)
      if (lightest && excess(this.handOf(member), this.handOf(lightest)) < 0) lightest = member
    return lightest
  }

  give(seat: Seat, member: string): void {
    const former = this.holders.get(seat)
    const siblings = this.filled.get(seat.responseKey) ?? []
    this.holders.set(seat, member)
    this.count(member, seat, 1)
    for (const taker of seat.candidates) this.offer(seat, taker)
    if (!former) return void this.filled.set(seat.responseKey, [...siblings, seat])
    this.count(former, seat, -1)
    for (const other of siblings) if (other.candidates.includes(former)) this.offer(other, former)
  }

  /** Passes seats along a chain of members, from one to another who has at least two fewer. */
  relieveOne(): boolean {
    for (const [busy, { load }] of this.hands) {
      const chains = new Map<string, [Seat, string][]>([[busy, []]])
      for (const [member, chain] of chains) {
        const hand = this.handOf(member)
        if (hand.load + 2 <= load) {
          for (const [seat, taker] of chain) this.give(seat, taker)
          return true
        }
        for (const taker of hand.offers.keys()) {
          const seat = chains.has(taker) ? undefined : this.seatToPass(member, taker)
          if (seat) chains.set(taker, [...chain, [seat, taker]])
        }
      }
    }
    return false
  }

  /** An offer that no longer holds is dropped for good, so no seat is looked at over and over. */
  private seatToPass(member: string, taker: string) {
    const offers = this.handOf(member).offers.get(taker) ?? []
    for (let seat = offers.at(-1); seat; offers.pop(), seat = offers.at(-1))
      if (this.holders.get(seat) === member && this.isFree(taker, seat)) return seat
    return undefined
  }

  private offer(seat: Seat, taker: string) {
    const holder = this.holders.get(seat)
    if (!holder || holder === taker) return
    const { offers } = this.handOf(holder)
    if (!offers.get(taker)?.push(seat)) offers.set(taker, [seat])
  }

  private isFree(member: string, { responseKey }: Seat) {
    return !this.filled.get(responseKey)?.some((seat) => this.holders.get(seat) === member)
  }

  private count(member: string, { group }: Seat, by: number) {
    const hand = this.handOf(member)
    hand.load += by
    hand.inGroup.set(group, (hand.inGroup.get(group) ?? 0) + by)
  }

  private handOf(member: string) {
    let hand = this.hands.get(member)
    if (!hand) {
      hand = { load: this.held.get(member) ?? 0, inGroup: new Map(), offers: new Map() }
      this.hands.set(member, hand)
    }
    return hand
  }
}
