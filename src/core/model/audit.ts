import { portableName } from '#core/lib/formats/files'
import { fingerprint } from '#core/lib/text/fingerprint'
import { AuditDraw, SafetyCheck } from './audit.schema'
import type { Note } from './benchmark.schema'
import { byPerson, latest } from './merge'
import { defineTopic, notesOn } from './notes'

/** A draw is never made again: choosing among draws would let a row be flattered. */
export const AUDIT = defineTopic('audit_draw', AuditDraw, byPerson)

/** On a response. */
export const SAFETY_CHECK = defineTopic('safety_check', SafetyCheck, latest)

export const drawsOf = (benchmark: { notes: Note[] }): AuditDraw[] =>
  notesOn(benchmark, AUDIT).map(({ value }) => value)

/** Each draw has its own, so that those of two laptops are both kept, and both are scored. */
export const drawKey = (draw: AuditDraw): string =>
  `audit/${fingerprint({ ...draw, drawn_at: '' }).slice(0, 32)}`

export function drawPath(draw: AuditDraw): string {
  return `osmark/audits/${draw.version}/${portableName(`${draw.subject_id}__${draw.subject_version}__${draw.seed}`)}.json`
}
