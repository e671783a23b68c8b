import { figure, signedFigure, working } from '#core/lib/text/figures'
import { message } from '#core/lib/text/message'
import type { NumberCheck } from '#core/model/domain'
import { checkPhrases as phrases } from '../checks.phrases'
import type { Plant } from '../plant'
import { readSamples, totalsOf, type Sample } from '../samples'
import { numberCheck } from './check'
import { TDS_RATIO } from './salts'

/** Per cent of cations plus anions. A thin water may also be off by this many meq/L. */
const BALANCE = { doubt: 5, contradiction: 10, least: 0.2 }
const SOLIDS_TOLERANCE = 0.15
/** µS/cm. Thinner water has too little salt for the usual ratio to hold. */
const LEAST_CONDUCTIVITY = 100

export function checkAnalysis({ samples, header, rows, style }: Plant): NumberCheck[] {
  // Ions may stand among the readings too.
  const inTable = readSamples([header, ...rows.map(({ cells }) => cells)], style)
  const checks = samples.flatMap((sample) => [
    ...checkUnits(sample),
    ...checkIons(sample),
    ...checkSolids(sample),
    ...checkConductivity(sample),
  ])
  return [...checks.map((check) => ({ ...check, ofAnalysis: true })), ...inTable.flatMap(checkIons)]
}

function checkUnits({ unread, title }: Sample): NumberCheck[] {
  return unread.map(({ name, value }) =>
    numberCheck('range', 'doubt', [value], {
      subject: `${name} · ${title}`,
      message: message(phrases.noUnit, { unit: 'mg/L' }),
    }),
  )
}

function checkIons(sample: Sample): NumberCheck[] {
  const { cations = 0, anions = 0 } = totalsOf(sample) ?? {}
  if (!(cations + anions > 0)) return []
  const percent = ((cations - anions) / (cations + anions)) * 100
  const off = Math.abs(cations - anions) <= BALANCE.least ? 0 : Math.abs(percent)
  const outcome =
    off > BALANCE.contradiction ? 'contradiction' : off > BALANCE.doubt ? 'doubt' : 'agrees'
  return [
    numberCheck('ionBalance', outcome, [cations, anions], {
      subject: sample.title,
      message: message(phrases.ionBalance, {
        cations: figure(cations),
        anions: figure(anions),
        off: figure(Math.abs(percent), 1),
      }),
      working: [
        working`(${cations} − ${anions}) / (${cations} + ${anions}) = ${signedFigure(percent, 1)} %`,
      ],
    }),
  ]
}

function checkSolids(sample: Sample): NumberCheck[] {
  const [totals, { tds, title }] = [totalsOf(sample), sample]
  if (!totals || !tds) return []
  const { solids, bicarbonate } = totals
  // A dried residue has lost half its bicarbonate.
  const agrees =
    tds >= (solids - bicarbonate / 2) * (1 - SOLIDS_TOLERANCE) &&
    tds <= solids * (1 + SOLIDS_TOLERANCE)
  const said = message(phrases.solids, { stated: figure(tds, 0), computed: figure(solids, 0) })
  return [
    numberCheck('solids', agrees ? 'agrees' : 'doubt', [tds, solids], {
      subject: title,
      message: said,
    }),
  ]
}

function checkConductivity(sample: Sample): NumberCheck[] {
  const { conductivity = 0, title } = sample
  const tds = sample.tds ?? totalsOf(sample)?.solids
  if (!tds || !conductivity || Math.max(tds, conductivity) < LEAST_CONDUCTIVITY) return []
  const ratio = figure(tds / conductivity, 2)
  // The sum of the ions counts bicarbonate whole, which conducts little for its weight.
  const least = sample.tds ?? tds - (totalsOf(sample)?.bicarbonate ?? 0) / 2
  const agrees =
    tds / conductivity >= TDS_RATIO.low - 0.005 && least / conductivity <= TDS_RATIO.high + 0.005
  return [
    numberCheck('salinity', agrees ? 'agrees' : 'doubt', [tds, conductivity], {
      subject: title,
      message: message(phrases.tdsRatio, {
        ratio,
        low: figure(TDS_RATIO.low),
        high: figure(TDS_RATIO.high),
      }),
      working: [working`${tds} mg/L / ${conductivity} µS/cm = ${ratio}`],
    }),
  ]
}
