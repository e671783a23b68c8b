import Type from 'typebox'

/** A note that says all by being there. A reason on a review request would unblind the reviewer. */
export const BareNote = Type.Object({}, { $id: 'BareNote' })
