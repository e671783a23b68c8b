// Works out how much each word is a name, from how often it takes a capital in a large corpus.
import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, strFromU8, unzipSync } from 'fflate'

const VERSION = '1.0.5'
/** A name's Brown cluster says what it names. Each cluster is given by a word that is in it. */
const CLUSTERS = {
  given: ['Luis', 'Juan', 'Hugo'],
  family: ['García'],
  place: ['España', 'Madrid', 'México'],
  other: ['Microsoft', 'Cruz', 'Santa'],
}
/** Those of verbs in the third person, which show that the word before them is their subject. */
const VERBS = `dice dijo tiene vive cambia revisa llega llegó hizo lleva realizó decidió quiere deja
  dejó indica atribuye reporta abrió siguió`
/** Where nameness 2, 3 and 4 start, as the logarithm of capitalised over lower-case uses. */
const STEPS = [-0.3, 0.7, 1.6]
/** No heading takes its capital this often. */
const SURE = 2.2
/** A word that takes one this often is also some place's or someone's name. */
const OFTEN = 1.4
/** Notes mix the languages, so each one's counts take in a little of the other's. */
const BORROWED = 0.03
/** Logarithms of a word's share of the corpus. Rarer words are left out, for the file's size. */
const RAREST = { es: { name: -18.3, word: -17.3 }, en: { name: -16, word: -15.5 } }
const UNCOMMON = -10.8

export function downloadCounts(folder) {
  execSync(`pip download --no-deps spacy-lookups-data==${VERSION}`, {
    cwd: folder,
    stdio: 'inherit',
  })
  const wheel = readFileSync(join(folder, `spacy_lookups_data-${VERSION}-py2.py3-none-any.whl`))
  const files = unzipSync(wheel, { filter: ({ name }) => /\/e[sn]_lexeme|LICENSE$/.test(name) })
  const table = (name) =>
    JSON.parse(strFromU8(gunzipSync(files[`spacy_lookups_data/data/${name}.json.gz`])))
  return {
    es: table('es_lexeme_prob'),
    en: table('en_lexeme_prob'),
    clusters: table('es_lexeme_cluster'),
    licence: strFromU8(files[`spacy_lookups_data-${VERSION}.dist-info/LICENSE`]),
  }
}

/** By key: its share in lower case and with a capital, and its commonest spelling each way. */
function sharesOf(logShares, keyOf) {
  const shares = new Map()
  for (const [word, logShare] of Object.entries(logShares)) {
    const key = /^\p{L}\p{Ll}+$/u.test(word) ? keyOf(word) : ''
    if (!/^[a-z]{2,20}$/.test(key)) continue
    const share = shares.get(key) ?? { lower: 0, capital: 0 }
    shares.set(key, share)
    const isLower = /^\p{Ll}/u.test(word)
    share[isLower ? 'lower' : 'capital'] += Math.exp(logShare)
    // The tables list the commonest words first.
    share[isLower ? 'asWord' : 'asName'] ??= word
  }
  return shares
}

/** The English graph holds only the words that English uses otherwise than Spanish does. */
export function usageGraphs(counts, { names, isWord, keyOf, markOfUsage, buildWordGraph }) {
  const shares = { es: sharesOf(counts.es, keyOf), en: sharesOf(counts.en, keyOf) }
  const sorts = new Map(
    Object.entries(CLUSTERS).flatMap(([sort, seeds]) =>
      seeds.map((seed) => [counts.clusters[seed], sort]),
    ),
  )

  const verbs = new Set(VERBS.split(/\s+/).map((seed) => counts.clusters[seed]))

  function usageOf(key, language) {
    const [own, other] = language === 'es' ? [shares.es, shares.en] : [shares.en, shares.es]
    const [lower, capital] = ['lower', 'capital'].map((shape) =>
      Math.log((own.get(key)?.[shape] ?? 0) + BORROWED * (other.get(key)?.[shape] ?? 0) + 1e-9),
    )
    const rarest = RAREST[language]
    const isUnused = lower < rarest.word
    // The Spanish dictionary has many forms that nobody writes, except as someone's name.
    if (capital < rarest.name && isUnused && !(isWord(key) && language === 'es')) return undefined
    const sort = sorts.get(counts.clusters[shares.es.get(key)?.asName])
    const nameness = 1 + STEPS.filter((step) => capital - lower >= step).length
    // Headings and sentences' first words take capitals too, and those are in other clusters.
    const isTown = ['el', 'la', 'los', 'las'].some((article) => names.has(`${article} ${key}`))
    const isName =
      (isTown && capital - lower > OFTEN) ||
      ((sort || names.has(key)) && capital - lower > (sort === 'other' ? -2.2 : -3)) ||
      (isWord(key)
        ? (isUnused && nameness > 2) || (language === 'es' && capital - lower > SURE)
        : nameness > 1)
    const isVerb = lower > -14 && verbs.has(counts.clusters[shares.es.get(key)?.asWord])
    if (isVerb && nameness === 1) return { nameness: Number(isName && !!sort), sort: 'verb' }
    if (isName) return { nameness, sort: sort ?? 'other' }
    // "los molinos" may be the town. "la puerta" is far too common for that.
    if ((isTown && lower < UNCOMMON) || (language === 'es' && capital - lower > OFTEN))
      return { nameness: 1, sort: 'other' }
    return isWord(key) || lower >= rarest.word ? { nameness: 0, sort: 'other' } : undefined
  }

  const entries = { es: [], en: [] }
  for (const key of [...new Set([...shares.es.keys(), ...shares.en.keys()])].sort()) {
    const [es, en] = [usageOf(key, 'es'), usageOf(key, 'en')]
    // The dictionaries already say that their words are words.
    const isImplied = isWord(key) && !names.has(key) && !es?.nameness && es?.sort !== 'verb'
    if (es && !isImplied) entries.es.push(key + markOfUsage(es))
    if (en && en.nameness !== (isImplied ? 0 : es?.nameness)) entries.en.push(key + markOfUsage(en))
  }
  return { es: buildWordGraph(entries.es), en: buildWordGraph(entries.en) }
}
