import Type from 'typebox'

/** A note that says all by being there. A reason on a review request would unblind the reviewer. */
export const BareNote = Type.Object({}, { $id: 'BareNote' })

export const Succession = Type.Object(
  /** `replaces` holds the `substanceOf` each review. */
  { member: Type.String(), replaces: Type.Array(Type.String()) },
  { $id: 'Succession' },
)

/** Two `markingFingerprint`s of one case. */
export const SameGold = Type.Object(
  { marking: Type.String(), sameAs: Type.String() },
  { $id: 'SameGold' },
)
