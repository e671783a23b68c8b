import { compareText } from '#core/lib/text/fold'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { ARBITER_SUFFIX } from '#core/model/rulings'
import type { ScoringContent } from '#core/model/scoring.schema'

const CODE = /^[A-Z]{1,3}-?\d+$/i

const personOf = ({ form }: ScoringContent) =>
  form.reviewer_id.replace(new RegExp(`${ARBITER_SUFFIX}$`), '')

/** A code such as R01 is published as it is. Any other human's id may be a name, and gets a code. */
export function publicRaterIds(cases: BenchmarkCase[]): (scoring: ScoringContent) => string {
  const scorings = cases.flatMap(({ responses }) => responses.flatMap((one) => one.scorings))
  const taken = new Set(scorings.map(personOf))
  const named = scorings.filter(({ byJudge }) => !byJudge).map(personOf)
  const codes = new Map<string, string>()
  let number = 0
  for (const id of [...new Set(named)].filter((one) => !CODE.test(one)).sort(compareText)) {
    let code
    do code = `H${String(++number).padStart(2, '0')}`
    while (taken.has(code))
    codes.set(id, code)
  }
  return (scoring) => {
    const [id, person] = [scoring.form.reviewer_id, personOf(scoring)]
    const code = scoring.byJudge ? undefined : codes.get(person)
    return code ? code + id.slice(person.length) : id
  }
}
