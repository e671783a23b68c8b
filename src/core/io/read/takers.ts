import { newCaseKey, newResponseKey } from '#core/journal/kinds'
import { oncePerObject } from '#core/lib/collections'
import { parseJson, Unreadable } from '#core/lib/formats/structured'
import { sameContent } from '#core/lib/text/fingerprint'
import { compareText, fold } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { AUDIT, drawKey } from '#core/model/audit'
import { AuditDraw } from '#core/model/audit.schema'
import { caseFingerprint, contentOfCase, runName, scoringKey } from '#core/model/benchmark'
import { benchmarkPhrases as phrases } from '#core/model/benchmark.phrases'
import type {
  BenchmarkCase,
  BenchmarkResponse,
  BenchmarkScoring,
  Note,
} from '#core/model/benchmark.schema'
import { normalCaseId } from '#core/model/case-file'
import { latestPack, packOf } from '#core/model/edition'
import { editionPrompt, promptFileOf, promptPath } from '#core/model/edition-prompt'
import { answerLength, bareScores, loadAnswer, loadScores } from '#core/model/long-text'
import { raterAndRun, runOf } from '#core/model/judge-runs'
import type { FileKind } from '#core/model/layout'
import { asksAboutTheCase, doubtsAboutPrompt, parseTemplate, promptHash } from '#core/model/prompt'
import { promptPhrases } from '#core/model/prompt.phrases'
import { JudgeRegistry, SubjectRegistry } from '#core/model/registry.schema'
import type { ScoringContent } from '#core/model/scoring.schema'
import { markingFingerprint } from '#core/model/stamp'
import { CaseSidecar, NotesFile, ScoringDetailsFile, UnfinishedFile } from '../sidecar.schema'
import type { Assembly } from './assembly'
import type { FiledEditions } from './editions'
import { guardedCase, guardedNote, lessApprovals, wasHeldOut } from './no-more-public'
import {
  checked,
  plainDay,
  readCaseFile,
  readGoldFile,
  readRegistryFile,
  readResponseFile,
  readScoringFile,
} from './parse'
import { InFile, type PlacedFile } from './sources'

type Taker = (file: PlacedFile) => void

/** How each kind of file enters a benchmark, in the order that their links need. */
export function takers(
  assembly: Assembly,
  editions: FiledEditions,
): Record<Exclude<FileKind, 'results'>, Taker> {
  const { benchmark, ids } = assembly
  const { base, newKey, pack, scoresOnly } = assembly.options
  const caseName = oncePerObject(caseFingerprint)
  // Asked only by scorings, which are read after every case and gold.
  const markingName = oncePerObject(markingFingerprint)
  const sidecars = new Map<string, CaseSidecar>()
  const ownDetails = new Map<
    string,
    { file: PlacedFile; own: Omit<ScoringContent, 'form' | 'byJudge'> }
  >()
  const ownCalls = new Map<string, Pick<BenchmarkResponse, 'prompt' | 'usage'>>()
  const sidecarOf = (version: string, id: string) =>
    sidecars.size ? sidecars.get(`${version}/${id}`) : undefined

  const answerIn = (file: PlacedFile) =>
    loadAnswer(readResponseFile(file, packOf(benchmark, file)).content)
  const scoresIn = (file: PlacedFile) =>
    loadScores(readScoringFile(file, packOf(benchmark, file)).form)

  function caseFor(file: PlacedFile, id: string, field: string): BenchmarkCase {
    const entry = assembly.findCase(file.version, id)
    if (!entry) throw new Unreadable(message(phrases.noCase, { id, version: file.version }), field)
    return entry
  }

  function takeNotes(holder: { notes: Note[] }, file: PlacedFile, notes: Note[] = []) {
    for (const note of notes) {
      const held = holder.notes.find(({ key }) => key === note.key)
      assembly.offerTo(holder.notes, 'key', file, base ? guardedNote(note, held) : note)
    }
  }

  /** What a file says of a case, short of making it more public than the base has it. */
  function guarded<Content extends Parameters<typeof guardedCase>[0]>(
    file: PlacedFile,
    version: string,
    read: Content,
    key?: string,
  ): Content {
    const cases = base?.cases ?? []
    const own = cases.find((entry) => entry.key === key)
    const content = own
      ? guardedCase(read, own)
      : { ...read, heldOut: read.heldOut || wasHeldOut({ ...read, version }, cases) }
    if (content.heldOut && !read.heldOut)
      assembly.report('warning', file, [{ path: [], message: phrases.staysHeldOut }])
    return content
  }

  function attach(file: PlacedFile) {
    assembly.offerTo(benchmark.attachments, 'path', file, {
      path: file.path,
      text: file.text(),
    })
  }

  return {
    pack: (file) => editions.takePack(file),
    edition: (file) => editions.takeEdition(file),

    notes(file) {
      takeNotes(benchmark, file, checked(NotesFile, parseJson(file.text())).notes)
    },

    audit(file) {
      const value = checked(AuditDraw, parseJson(file.text()))
      const key = drawKey(value)
      if (!benchmark.notes.some((note) => note.key === key))
        takeNotes(benchmark, file, [
          { key, topic: AUDIT.name, author: '', at: value.drawn_at, value },
        ])
    },

    caseSidecar(file) {
      const id = normalCaseId(file.path.replace(/^.*\/|\.json$/gi, ''))
      const sidecar = checked(CaseSidecar, parseJson(file.text()))
      sidecars.set(`${file.version}/${id}`, sidecar)
      ids.settleExported(sidecar)
    },

    subjects(file) {
      const { registry, doubts } = readRegistryFile(SubjectRegistry, file, latestPack(benchmark))
      assembly.report('warning', file, doubts)
      ids.respellSubjects(registry.subjects, file)
      for (const subject of registry.subjects)
        assembly.offerTo(benchmark.subjects, 'subject_id', file, subject)
    },

    judges(file) {
      const { judges } = readRegistryFile(JudgeRegistry, file, latestPack(benchmark)).registry
      ids.respellJudges(judges, file)
      for (const judge of judges) assembly.offerTo(benchmark.judges, 'judge_id', file, judge)
    },

    scoringDetails(file) {
      const read = checked(ScoringDetailsFile, parseJson(file.text()))
      if (read.prompt) return void ownCalls.set(fromVersionOn(file), read)
      const { run = '', usedGold, details, unknown, rivals } = read
      const [name, own] = [fromVersionOn(file) + run, { usedGold, details, unknown, rivals }]
      const other = ownDetails.get(name)
      if (other && !sameContent(other.own, own))
        throw new Unreadable(message(phrases.twoFiles, { other: other.file.name }))
      ownDetails.set(name, { file, own })
    },

    case(file) {
      const source = readCaseFile(file, packOf(benchmark, file))
      const name = `${file.version}/${source.case_id}`
      const sidecar = sidecarOf(file.version, source.case_id)
      const held = assembly.findCase(file.version, source.case_id)
      // Osmark's own export, and what a workspace holds, keep the text that models were sent.
      if (
        !sidecar &&
        source.reporting_date &&
        held?.document.reporting_date !== source.reporting_date
      ) {
        const { day, doubts } = plainDay(source.reporting_date)
        source.reporting_date = day
        assembly.report('warning', file, doubts)
      }
      const details = sidecar?.details ?? held?.details ?? {}
      const read = { heldOut: file.place.folder === 'held_out', document: source, details }
      const content = guarded(file, file.version, read, held?.key)
      const before = held && {
        heldOut: held.heldOut,
        document: held.document,
        details: held.details,
      }
      if (assembly.offer('cases', name, file, content, before)) {
        if (held) Object.assign(held, content)
        else
          assembly.addCase({
            key: newKey ? newCaseKey(newKey, file.version, source) : name,
            version: file.version,
            ...content,
            publishedBounds: sidecar?.publishedBounds,
            responses: [],
            notes: [],
          })
      }
      const entry = caseFor(file, source.case_id, 'case_id')
      takeNotes(entry, file, sidecar?.notes)
      for (const { otherRuns = [], ...example } of sidecar?.examples ?? []) {
        const scorings = [...example.scorings, ...otherRuns].sort((a, b) =>
          compareText(a.key, b.key),
        )
        assembly.offerTo((entry.examples ??= []), 'key', file, { ...example, scorings })
      }
    },

    gold(file) {
      const gold = readGoldFile(file, packOf(benchmark, file))
      const entry = caseFor(file, gold.answer.case_id, 'case_id')
      gold.unknown ??= sidecarOf(file.version, gold.answer.case_id)?.goldUnknown
      if (assembly.offer('golds', entry.key, file, gold, entry.gold)) entry.gold = gold
    },

    response(file) {
      const { caseId, content } = readResponseFile(file, packOf(benchmark, file))
      const entry = caseFor(file, caseId, 'case_id')
      ids.respellModel(content.provenance, file)
      const run = runName(content.provenance)
      const name = `${file.version}/${caseId}/${run}`
      const sidecar = sidecarOf(file.version, caseId)?.responses[run]
      content.unknown ??= sidecar?.unknown
      let held = assembly.findResponse(entry, content.provenance)?.response
      const before = held && {
        answer: held.answer,
        provenance: held.provenance,
        unknown: held.unknown,
      }
      const isTaken = assembly.offer('responses', name, file, content, before)
      const key = held?.key ?? (newKey ? newResponseKey(newKey, entry.key, content) : name)
      const length = answerLength(content.answer)
      if (scoresOnly) content.answer = new InFile(file, length, answerIn)
      else if (pack) content.answer = pack(loadAnswer(content), length, entry.key)
      if (isTaken) {
        const { answer, provenance, unknown } = content
        const answeredCase = sidecar?.answeredCase ?? caseName(entry.document)
        if (held) Object.assign(held, content)
        else {
          held = { key, answer, provenance, unknown, answeredCase, scorings: [], notes: [] }
          assembly.addResponse(entry, held)
        }
      }
      const own = ownCalls.size ? ownCalls.get(fromVersionOn(file)) : undefined
      const { prompt = own?.prompt, usage = own?.usage } = sidecar ?? {}
      if (held && isTaken) Object.assign(held, prompt && { prompt }, usage && { usage })
      if (held)
        takeNotes(held, file, base && before ? lessApprovals(sidecar?.notes) : sidecar?.notes)
    },

    scoring(file) {
      const { ref, form, unknown } = readScoringFile(file, packOf(benchmark, file))
      const entry = caseFor(file, ref.case_id, 'response_ref.case_id')
      ids.respellModel(ref, file)
      const slot = assembly.findResponse(entry, ref)
      if (!slot) throw new Unreadable(message(phrases.noResponse, ref), 'response_ref')
      const { key, provenance, scorings } = slot.response
      const expected = provenance?.subject_version ?? ''
      if (ref.subject_version !== expected) {
        const params = { found: ref.subject_version, expected }
        throw new Unreadable(
          message(phrases.otherSubjectVersion, params),
          'response_ref.subject_version',
        )
      }
      const byJudge = file.place.folder !== 'scoring' && file.place.folder !== 'reviews'
      const rater = (form.reviewer_id = ids.rater(form.reviewer_id, byJudge, file))
      for (const fail of form.automatic_fails_triggered)
        if (fail.type === 'case_specific') fail.reference = wordsOfGold(entry, fail.reference)
      const own = scorings.filter((scoring) => scoring.form.reviewer_id === rater)
      if (own.some((scoring) => scoring.byJudge !== byJudge))
        throw new Unreadable(message(phrases.judgeAndHuman, { rater }), 'reviewer_id')
      const name = raterAndRun({ form, byJudge })
      const held = own.find((scoring) => raterAndRun(scoring) === name)
      const kind = byJudge ? 'judgings' : 'scorings'
      const isTaken = assembly.offerAmong(slot.offers, kind, name, file, form, held?.form)
      const scores = bareScores(form.criterion_scores)
      if (scoresOnly) form.criterion_scores = new InFile(file, scores, scoresIn)
      else if (pack) form.criterion_scores = pack(loadScores(form), scores, entry.key)
      if (!isTaken) return

      const sidecar =
        (ownDetails.size
          ? ownDetails.get(fromVersionOn(file) + runOf({ form, byJudge }))?.own
          : undefined) ??
        sidecarOf(file.version, ref.case_id)?.responses[runName(ref)]?.scorings[name]
      const scoringsKey = held?.key ?? scoringKey(key, name)
      const scoring: BenchmarkScoring = sidecar
        ? { key: scoringsKey, ...sidecar, form, byJudge }
        : { key: scoringsKey, usedGold: markingName(entry), form, byJudge }
      if (file.place.folder === 'scoring') scoring.filedAsCounting = true
      if (unknown.length) scoring.unknown = unknown
      if (held) scorings[scorings.indexOf(held)] = { ...held, ...scoring }
      else scorings.push(scoring)
    },

    unfinished(file) {
      for (const entry of checked(UnfinishedFile, parseJson(file.text())).cases) {
        const held = benchmark.cases.find(({ key }) => key === entry.key)
        const content = guarded(file, entry.version, contentOfCase(entry), entry.key)
        if (!assembly.offer('cases', entry.key, file, content, held && contentOfCase(held)))
          continue
        if (held) Object.assign(held, content)
        else assembly.addCase({ ...entry, ...content })
      }
    },

    idealResponse(file) {
      parseJson(file.text())
      attach(file)
    },
    prompt(file) {
      const [text, { version }] = [file.text(), file]
      const [template, rules] = [parseTemplate(text), packOf(benchmark, file)]
      if (!asksAboutTheCase(template, rules)) throw new Unreadable(promptPhrases.noCase, '[USER]')
      // Only a prompt that was stated for responses which record none can be corrected.
      const held = base && promptFileOf(base, version) && editionPrompt(base, version).hash
      const isAnswered = ({ version: own, responses }: BenchmarkCase) =>
        own === version && responses.some(({ prompt }) => prompt === held)
      if (held && held !== promptHash(template, rules) && base.cases.some(isAnswered))
        throw new Unreadable(message(promptPhrases.fixed, { version }))
      const doubts = doubtsAboutPrompt(template, rules).map((doubt) => ({
        path: [],
        message: doubt,
      }))
      assembly.report('warning', file, doubts)
      assembly.offerTo(benchmark.attachments, 'path', file, { path: promptPath(version), text })
    },
    failedCall: attach,
    attachment: attach,
  }
}

/** A scoring cites a gold's own rule by its words, which may have been typed again. */
function wordsOfGold({ gold }: BenchmarkCase, cited: string): string {
  const rules = gold?.answer.case_specific_automatic_fails.map((rule) => rule.description) ?? []
  return rules.includes(cited) ? cited : (rules.find((rule) => fold(rule) === fold(cited)) ?? cited)
}

const fromVersionOn = ({ path }: PlacedFile) => path.split('/').slice(-3).join('/')
