/** What a member can be said to have done, by kind of work. */
const ACTIONS = {
  cases: [
    'caseCreated',
    'caseEdited',
    'caseRemoved',
    'caseRestored',
    'submitted',
    'changesRequested',
    'approved',
    'calculationsValidated',
    'cosmetic',
    'frozen',
    'commented',
    'commentSettled',
    'evidenceChanged',
    'idealWritten',
    'logLayoutKept',
    'glossaryChanged',
    'targetSet',
  ],
  grading: [
    'scored',
    'amended',
    'rechecked',
    'arbitrated',
    'rulingAmended',
    'practised',
    'flagged',
    'flagWithdrawn',
    'flagAnswered',
    'scoringsSeen',
    'looked',
    'reviewRequested',
    'requestWithdrawn',
  ],
  team: [
    'memberAdded',
    'memberChanged',
    'memberRemoved',
    'assigned',
    'unassigned',
    'caseAssigned',
    'caseUnassigned',
  ],
  packets: ['invited', 'paired', 'packetWritten', 'packetTaken'],
  judges: [
    'runStarted',
    'runChanged',
    'modelsCalled',
    'registryChanged',
    'consented',
    'consentWithdrawn',
    'apiKeyChanged',
    'planFixed',
    'runChosen',
    'guidanceChanged',
    'ruledOnPanel',
    'exampleWritten',
    'modelSubmitted',
    'auditDrawn',
    'safetyChecked',
  ],
  releases: [
    'released',
    'cosigned',
    'archived',
    'signingKeyChanged',
    'publicationChosen',
    'marginFixed',
    'rowNoted',
    'appealed',
    'appealDecided',
  ],
  workspace: ['founded', 'imported', 'editionStarted', 'editionChanged', 'rubricAdopted', 'other'],
} as const

export type Area = keyof typeof ACTIONS
export type Action = (typeof ACTIONS)[Area][number]

export const AREAS = Object.keys(ACTIONS) as Area[]

const AREA_OF = new Map(AREAS.flatMap((area) => ACTIONS[area].map((action) => [action, area])))

export function areaOf(action: Action): Area {
  return AREA_OF.get(action) ?? 'workspace'
}

/** Of the activity's entries. */
export const PAGE_SIZE = 50
