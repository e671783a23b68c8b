import Type, { type Static } from 'typebox'
import { BenchmarkCase, Note } from '#core/model/benchmark.schema'
import { CaseContent, Gold } from '#core/model/case.schema'
import { ResponseContent } from '#core/model/response.schema'
import { ScoringContent } from '#core/model/scoring.schema'

// The files under `osmark/`: what the committee's closed schemas have no field for.

const format = Type.Literal(1)
const notes = Type.Array(Note)

const ScoringSidecar = Type.Pick(ScoringContent, ['usedGold', 'details', 'unknown', 'rivals'])

const ResponseSidecar = Type.Object({
  answeredCase: ResponseContent.properties.answeredCase,
  prompt: ResponseContent.properties.prompt,
  usage: ResponseContent.properties.usage,
  unknown: ResponseContent.properties.unknown,
  notes,
  /** By `raterAndRun`. */
  scorings: Type.Record(Type.String(), ScoringSidecar),
})

/** `osmark/cases/V/<case>.json` */
export const CaseSidecar = Type.Object(
  {
    format,
    details: CaseContent.properties.details,
    publishedBounds: CaseContent.properties.publishedBounds,
    goldUnknown: Gold.properties.unknown,
    notes,
    examples: BenchmarkCase.properties.examples,
    /** By `runName`. */
    responses: Type.Record(Type.String(), ResponseSidecar),
  },
  { $id: 'CaseSidecar' },
)
export type CaseSidecar = Static<typeof CaseSidecar>

/** `osmark/details/V/<subject>/<a scoring's file name>`: for scorings that are laid over a folder. Under a response's name, it holds that one's `prompt` and `usage`. */
export const ScoringDetailsFile = Type.Object(
  {
    format,
    run: Type.Optional(Type.String()),
    prompt: ResponseContent.properties.prompt,
    usage: ResponseContent.properties.usage,
    ...ScoringSidecar.properties,
  },
  { $id: 'ScoringDetailsFile' },
)

/** `osmark/notes.json` */
export const NotesFile = Type.Object({ format, notes }, { $id: 'NotesFile' })

/** `osmark/unfinished.json`: cases that cannot yet be written as valid files. */
export const UnfinishedFile = Type.Object(
  { format, cases: Type.Array(BenchmarkCase) },
  { $id: 'UnfinishedFile' },
)
