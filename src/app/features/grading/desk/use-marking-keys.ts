import { watch } from 'vue'
import { CORRECTNESS, WAY } from '#core/features/grading/marks'
import { itemsOf, passagesOf } from '#core/features/grading/passages'
import { scaleOf } from '#core/model/pack'
import { digitOf, readScore, ruleKeys } from './keys'
import { FAILS, type Form } from './marking'
import { stepSelection } from './selection'
import { useShortcuts } from './use-shortcuts'

/** The keys that fill in a scoring. None of them acts while a text is being typed. */
export function useMarkingKeys({ pack, gradingItem, marking }: Form): void {
  const { guide, answer } = gradingItem
  const keyOfRule = ruleKeys(guide.rules)
  const activeCriterion = () => pack.criteria.find(({ key }) => key === marking.active)
  let typed = ''
  watch(
    () => marking.active,
    () => (typed = ''),
    { flush: 'sync' },
  )

  function onDigit(digit: string) {
    const criterion = activeCriterion()
    if (criterion) {
      const reading = readScore(scaleOf(criterion), typed, digit)
      typed = reading.typed
      if (reading.score !== undefined) marking.setCriterion(criterion.key, { score: reading.score })
      if (reading.final) void marking.justify(criterion.key)
      return
    }
    const correctness = marking.active === CORRECTNESS ? pack.correctness[+digit]?.value : undefined
    const wayToAct =
      marking.active === WAY ? ['', ...guide.ways.map(({ id }) => id)][+digit] : undefined
    if (correctness === undefined && wayToAct === undefined) return
    marking.update(wayToAct === undefined ? { correctness } : { wayToAct })
    marking.move(1)
  }

  function selectSentence(step: 1 | -1, extend: boolean) {
    const criterion = marking.unquoted ? undefined : activeCriterion()
    stepSelection(
      criterion ? itemsOf(criterion, answer).flat() : passagesOf(pack, answer),
      step,
      extend,
    )
  }

  function enter() {
    typed = ''
    const key = activeCriterion()?.key
    if (key && marking.isOpen(key)) void marking.justify(key)
    else marking.move(1)
  }

  useShortcuts((event) => {
    const digit = digitOf(event)
    const name = digit ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key)
    const rule =
      marking.active === FAILS && guide.rules.find(({ id }) => keyOfRule.get(id) === name)
    if (rule) return () => marking.decide(rule.id, !marking.marks.fails[rule.id]?.triggered)
    if (digit) return () => onDigit(digit)
    return {
      ArrowDown: () => marking.move(1),
      ArrowUp: () => marking.move(-1),
      ArrowRight: () => selectSentence(1, event.shiftKey),
      ArrowLeft: () => selectSentence(-1, event.shiftKey),
      Enter: event.ctrlKey || event.metaKey ? undefined : enter,
      Q: () => marking.quote(),
      F: () => marking.goTo(FAILS),
      O: () => marking.unquoted && marking.setFail(marking.unquoted, { omission: true }),
    }[name]
  })
}
