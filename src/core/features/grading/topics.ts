import { latest, removalWins } from '#core/model/merge'
import { defineTopic } from '#core/model/notes'
import { BareNote } from '#core/model/review-notes.schema'
import { Flag, FlagAnswer, Practice } from './review.schema'

// All of these are notes on a response.

export const FLAG = defineTopic('review_flag', Flag, removalWins())
export const FLAG_ANSWER = defineTopic('review_flag_answer', FlagAnswer, latest)
/** A scoring of the calibration set. It is a note so that no result can ever count it. */
export const PRACTICE = defineTopic('calibration_scoring', Practice, latest)
/** Tells a member elsewhere, who holds no release, that their stale review is frozen as it is. */
export const FROZEN_REVIEW = defineTopic('review_frozen', BareNote, latest)
