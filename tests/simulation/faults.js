/** Faults that Osmark has had, to put back: the file, a piece of it, and what takes its place. */
export const FAULTS = {
  // A remote member of the committee is sent every record.
  unblinded: [
    'core/features/packets/replica.ts',
    'placedResponses(benchmark.cases).filter(has)',
    '[]',
  ],
  // Nobody sends again what a restore has lost.
  unmended: ['core/features/packets/intake.ts', 'if (!packet.id || isAsBefore)', 'if (true)'],
  // The workspace's key stays as it is when a member is removed.
  'same-key': ['core/features/access/entitlement.ts', 'return matters ?', 'return false ?'],
}
