import Type, { type Static } from 'typebox'
import { Text } from '#core/lib/schema/parts'

/** A workspace key, in base64. */
const Key = Type.String({ pattern: '^[A-Za-z0-9+/]{43}=$' })

/** One holder's right to the workspace's keys. */
const Grant = Type.Object({
  /** A member's id, or `RECOVERY_HOLDER`. */
  holder: Text,
  /** Their identity's age recipient, and its Ed25519 public key, which names it. */
  recipient: Text,
  signer: Text,
  /** The `signer` that gave it and its signature, or `FIRST_KEY` and none. */
  by: Text,
  signature: Type.String(),
})
export type Grant = Static<typeof Grant>

const Ending = Type.Object({
  /** A `signer`, `FIRST_KEY`, or the record that removed a member. */
  of: Text,
  /** The key that was made for it. Whoever it ended cannot state it. */
  key: Key,
  /** The grants that it had given by then. Any other that it gives counts for nothing. */
  spares: Type.Array(Text),
})
export type Ending = Static<typeof Ending>

/** All that one laptop knew of the workspace's keys when it changed who holds them. */
export const Generation = Type.Object(
  {
    /** The key to write under. */
    key: Key,
    /** Every key so far. The workspace began with the first. */
    keys: Type.Array(Key, { minItems: 1 }),
    /** The recipients that it is encrypted to. */
    to: Type.Array(Text),
    grants: Type.Array(Grant),
    endings: Type.Array(Ending),
  },
  { $id: 'Generation' },
)
export type Generation = Static<typeof Generation>

/** A file in `generations/`. */
export const GenerationFile = Type.Object(
  {
    /** Names its key. */
    name: Text,
    /** In the clear, so that whoever was ended stops writing. */
    ended: Type.Array(Text),
    /** Its key, as an age file in base64. */
    wrapped: Text,
    /** The generation, as a line sealed under that key. */
    sealed: Text,
  },
  { $id: 'GenerationFile' },
)
export type GenerationFile = Static<typeof GenerationFile>
