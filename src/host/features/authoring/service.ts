import { authoringPhrases as phrases } from '#core/features/authoring/authoring.phrases'
import { COMMENT, COMMENT_SETTLED, fieldFingerprint } from '#core/features/authoring/comments'
import { EDITION_TARGET, targetOf } from '#core/features/authoring/coverage'
import { excerpt } from '#core/features/authoring/gold-warnings'
import { lackInIdeal, tidyIdeal } from '#core/features/authoring/ideal-form'
import { lookalikesOf } from '#core/features/authoring/likeness'
import { mayWrite } from '#core/features/authoring/permissions'
import { searchCases } from '#core/features/authoring/search'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { sectionTexts } from '#core/model/case-sections'
import { packOf } from '#core/model/edition'
import { IDEAL, idealOf } from '#core/model/ideal'
import type { AuthoringApi } from '#host/contract/authoring'
import type { HostContext } from '#host/storage/context'
import { serial } from '#host/storage/serial'
import type { Session } from '#host/storage/session'
import { copyToEdition, createCase, refileCase, removeCase, undoRemove } from './filing'
import { savePaper } from './paper'
import { caseIn, historyOf, openCase, readableCases, readableRevisions } from './reading'
import { chooseSide, enterDrafts, saveCase } from './saving'
import { signCase } from './signing'

const OPENING_LENGTH = 140

export function authoringService(context: HostContext): AuthoringApi {
  const inTurn = serial()
  /** Each change is checked against the journal that it will join, so they go one at a time. */
  function writing<Args extends unknown[], Result>(
    work: (session: Session, ...args: Args) => Promise<Result>,
  ) {
    return async (...args: Args) => {
      const session = context.session('author', 'committee')
      return inTurn(() => work(session, ...args))
    }
  }

  return {
    create: writing(createCase),
    copyToEdition: writing(copyToEdition),
    save: writing(saveCase),
    choose: writing(chooseSide),
    refile: writing(refileCase),
    remove: writing(removeCase),
    undoRemove: writing(undoRemove),
    open: async (key) => openCase(context.session(), key),
    history: async (key) => historyOf(context.session(), key),
    target: async (version) => targetOf(context.session().benchmark(), version),

    async sign(key, signature) {
      const session = context.session()
      await inTurn(() => signCase(session, key, signature))
    },

    async overview() {
      const session = context.session()
      const unapplied = mayWrite(session.member) ? await inTurn(() => enterDrafts(session)) : []
      const openings = readableCases(session).map(({ key, document: source }) => [
        key,
        excerpt(Object.values(sectionTexts(source))[0] ?? '', OPENING_LENGTH),
      ])
      return { unapplied, openings: Object.fromEntries(openings) }
    },

    async search(query, language) {
      const session = context.session()
      return searchCases({ ...session.benchmark(), cases: readableCases(session) }, query, language)
    },

    async revision(key, id) {
      const session = context.session()
      const found = readableRevisions(session, caseIn(session, key)).find((it) => it.id === id)
      if (!found) throw new Refusal(phrases.noSuchCase)
      return found.content
    },

    async lookalikes(key, draft) {
      const session = context.session()
      return lookalikesOf({ ...caseIn(session, key), document: draft }, readableCases(session))
    },

    async comment(key, field, text) {
      const session = context.session()
      if (!text.trim()) throw new Refusal(phrases.emptyComment)
      const entry = caseIn(session, key)
      const on = fieldFingerprint(packOf(session.benchmark(), entry), entry, field)
      await session.note(COMMENT, { field, text: text.trim(), on }, key)
    },

    async settleComment(key, comment, settled) {
      const session = context.session()
      await session.note(COMMENT_SETTLED, { comment, settled }, caseIn(session, key).key)
    },

    async ideal(key) {
      const session = context.session('author', 'committee')
      return idealOf(session.benchmark(), caseIn(session, key))
    },

    async saveIdeal(key, typed) {
      const session = context.session('author', 'committee')
      const pack = packOf(session.benchmark(), caseIn(session, key))
      const ideal = tidyIdeal(pack, typed)
      const lack = lackInIdeal(pack, ideal)
      if (lack) throw new Refusal(lack)
      await session.note(IDEAL, ideal, key)
    },

    savePaper: async (key, request) =>
      savePaper(context.session(), key, { ...request, folder: context.picked(request.folder) }),

    async setTarget(target) {
      const session = context.session('committee')
      if (!conforms(EDITION_TARGET.schema, target)) throw new Refusal(phrases.badTarget)
      await session.note(EDITION_TARGET, target)
    },
  }
}
