import Type, { type Static } from 'typebox'
import { Text, Timestamp, Version } from '#core/lib/schema/parts'
import { RubricPack } from './pack.schema'
import { GoldProof, Sha256, Statement } from './release.schema'
import { PublicKey } from './signing-keys.schema'

/** What a workspace keeps of a release or a snapshot that it published. Private. */
export const ReleaseRecord = Type.Object(
  {
    statement: Statement,
    payloadSha256: Sha256,
    /** Its folder or, for an adopted one, where it came out. */
    path: Text,
    /** It was published before Osmark, so it has no files and no signature of ours. */
    adopted: Type.Optional(Type.Boolean()),
    by: Text,
    at: Timestamp,
    /** Unsalted fingerprints, which tell a changed gold whichever key signs next. */
    stamps: Type.Array(Type.Object({ id: Text, text: Text, gold: Type.Optional(Text) })),
    proofs: Type.Array(GoldProof),
    froze: Type.Optional(
      Type.Object({
        edition: Version,
        /** Of its cases, responses and scorings. */
        keys: Type.Array(Text),
        /** The ids of their revisions. A key with none here is held as it was when this was written. */
        revisions: Type.Optional(Type.Array(Text)),
      }),
    ),
  },
  { $id: 'ReleaseRecord' },
)
export type ReleaseRecord = Static<typeof ReleaseRecord>

/** A key that the committee trusts. Without `own` it is a colleague's, met on a release. */
export const SigningKeyRecord = Type.Object(
  {
    key: PublicKey,
    own: Type.Optional(
      Type.Object({
        member: Text,
        /** Sealed under its owner's passphrase, since every member can open the journal. */
        keyFile: Text,
        recipient: Text,
      }),
    ),
  },
  { $id: 'SigningKeyRecord' },
)
export type SigningKeyRecord = Static<typeof SigningKeyRecord>

/** A committee member read these justifications, as they then stood, and let them be published. */
export const PublicationApproval = Type.Object(
  { rater: Text, on: Text },
  { $id: 'PublicationApproval' },
)

export const EditionBody = Type.Object(
  { pack: Type.Object(RubricPack.properties) },
  { $id: 'EditionBody' },
)

/** `osmark/editions/V.json`. Its releases name what they froze by its place in the layout. */
export const EditionFile = Type.Object(
  { format: Type.Literal(1), ...EditionBody.properties, releases: Type.Array(ReleaseRecord) },
  { $id: 'EditionFile' },
)

export const FrozenRubric = Type.Object(
  { version: Version, pack: Type.Object(RubricPack.properties) },
  { $id: 'FrozenRubric' },
)

/** `osmark/members.json`, in the private archive. */
export const ArchivedMembers = Type.Object(
  {
    format: Type.Literal(1),
    /** Each with their key file, in base64, which only their passphrase opens. */
    holders: Type.Array(
      Type.Object({ holder: Text, recipient: Text, signer: Text, keyFile: Text }),
    ),
    /** By file name. */
    drafts: Type.Record(Type.String(), Type.Unknown()),
    /** The reviewers' own workspaces, still sealed: by path, in base64. */
    files: Type.Record(Type.String(), Type.String()),
  },
  { $id: 'ArchivedMembers' },
)
export type ArchivedMembers = Static<typeof ArchivedMembers>

/** `osmark/journal.json`, in the private archive. */
export const ArchivedJournal = Type.Object(
  {
    format: Type.Enum([1, 2]),
    records: Type.Array(
      Type.Object({
        id: Text,
        kind: Text,
        key: Text,
        parents: Type.Array(Text),
        author: Type.String(),
        at: Timestamp,
        version: Type.Optional(Type.Integer({ minimum: 1 })),
        body: Type.Unknown(),
      }),
    ),
  },
  { $id: 'ArchivedJournal' },
)
