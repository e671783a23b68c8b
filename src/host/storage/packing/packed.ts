import { GIST } from '#core/model/gist'
import type { Block } from './block'

/** Where a packed object's JSON is, and what is known of it without unpacking it. */
export interface Packing {
  block: Block
  at: number
  gist: unknown
}

const PACKING = Symbol('packing')
const KEPT_UNPACKED = 64

const unpacked = new Map<Packing, object>()

function unpack(packing: Packing): object {
  let value = unpacked.get(packing)
  if (value) return value
  if (unpacked.size >= KEPT_UNPACKED) unpacked.clear()
  unpacked.set(packing, (value = JSON.parse(packing.block.line(packing.at)) as object))
  return value
}

const refuse = () => false

const handler: ProxyHandler<Packing> = {
  get(packing, name) {
    if (name === GIST) return packing.gist
    if (name === PACKING) return packing
    // `JSON.stringify` is several times faster on the plain object.
    if (name === 'toJSON') return () => unpack(packing)
    return Reflect.get(unpack(packing), name) as unknown
  },
  has: (packing, name) => name in unpack(packing),
  ownKeys: (packing) => Reflect.ownKeys(unpack(packing)),
  getOwnPropertyDescriptor: (packing, name) =>
    Reflect.getOwnPropertyDescriptor(unpack(packing), name),
  set: refuse,
  defineProperty: refuse,
  deleteProperty: refuse,
  preventExtensions: refuse,
}

/** Reads like the object that was packed, and cannot be changed. `structuredClone` refuses it. */
export function packedObject(packing: Packing): object {
  return new Proxy(packing, handler)
}

export function packingOf(value: object): Packing | undefined {
  return (value as { [PACKING]?: Packing })[PACKING]
}
