// Thermodynamic data of the USGS PHREEQC database phreeqc.dat (public domain).

/** log K at a temperature in kelvin. */
export type LogK = (kelvin: number) => number

export const analytic =
  (a: number, b = 0, c = 0, d = 0, e = 0, f = 0): LogK =>
  (t) =>
    a + b * t + c / t + d * Math.log10(t) + e / t ** 2 + f * t ** 2

const GAS_CONSTANT_KCAL = 0.0019872
export const vantHoff =
  (logK25: number, kcal: number): LogK =>
  (t) =>
    logK25 - (kcal / (Math.LN10 * GAS_CONSTANT_KCAL)) * (1 / t - 1 / 298.15)

export const LOG_KW = vantHoff(-14, 13.362)

export type Ion = 'Na' | 'Cl' | 'Ca' | 'Mg' | 'Ba' | 'Sr' | 'SO4' | 'CO3' | 'Si'

export interface Species {
  /** What it is made of, one of each. `Si` is H₄SiO₄. */
  ions: Ion[]
  protons: number
  charge: number
  logK: LogK
  /** The a and b of the extended Debye–Hückel equation. Without them, Davies's applies. */
  size?: [a: number, b: number]
}

function species(ions: Ion[], protons: number, charge: number, logK: LogK, size?: Species['size']) {
  return { ions, protons, charge, logK, size }
}
const free = (ion: Ion, charge: number, size?: Species['size']) =>
  species([ion], 0, charge, () => 0, size)
const bicarbonate = analytic(107.8871, 0.03252849, -5151.79, -38.92561, 563713.9)

export const SPECIES: Species[] = [
  free('Na', 1, [4, 0.075]),
  free('Cl', -1, [3.5, 0.015]),
  free('Ca', 2, [5, 0.165]),
  free('Mg', 2, [5.5, 0.2]),
  free('Ba', 2, [5, 0]),
  free('Sr', 2, [5.26, 0.121]),
  free('SO4', -2, [5, -0.04]),
  free('CO3', -2, [5.4, 0]),
  free('Si', 0),
  species(['CO3'], 1, -1, bicarbonate, [5.4, 0]),
  species(['Si'], -1, -1, analytic(-302.3724, -0.050698, 15669.69, 108.18466, -1119669)),
  species(['Ca', 'CO3'], 0, 0, analytic(-1228.732, -0.29944, 35512.75, 485.818)),
  species(
    ['Ca', 'CO3'],
    1,
    1,
    analytic(1317.0071, 0.34546894, -39916.84, -517.70761, 563713.9),
    [5.4, 0],
  ),
  species(['Mg', 'CO3'], 0, 0, analytic(0.991, 0.00667)),
  species(['Mg', 'CO3'], 1, 1, analytic(48.6721, 0.03252849, -2614.335, -18.00263, 563713.9)),
  species(['Ba', 'CO3'], 0, 0, analytic(0.113, 0.008721)),
  species(['Sr', 'CO3'], 0, 0, analytic(-1.019, 0.012826)),
  species(
    ['Sr', 'CO3'],
    1,
    1,
    analytic(104.6391, 0.04739549, -5151.79, -38.92561, 563713.9),
    [5.4, 0],
  ),
  species(['Na', 'CO3'], 0, -1, vantHoff(1.27, 8.91)),
  // Editions of the database differ on this pair; −0.25 is the usual value.
  species(['Na', 'CO3'], 1, 0, (t) => bicarbonate(t) - 0.25),
  species(['Na', 'SO4'], 0, -1, vantHoff(0.7, 1.12)),
  species(['Ca', 'SO4'], 0, 0, vantHoff(2.25, 1.325)),
  species(['Mg', 'SO4'], 0, 0, vantHoff(2.37, 4.55)),
  species(['Ba', 'SO4'], 0, 0, vantHoff(2.7, 0)),
  species(['Sr', 'SO4'], 0, 0, vantHoff(2.29, 2.08)),
]

/** `water` is the moles of it that dissolving sets free. */
export const MINERALS = {
  calcite: {
    ions: ['Ca', 'CO3'],
    water: 0,
    logK: analytic(-171.9065, -0.077993, 2839.319, 71.595),
  },
  gypsum: { ions: ['Ca', 'SO4'], water: 2, logK: analytic(68.2401, 0, -3221.51, -25.0627) },
  barite: { ions: ['Ba', 'SO4'], water: 0, logK: analytic(136.035, 0, -7680.41, -48.595) },
  celestite: { ions: ['Sr', 'SO4'], water: 0, logK: analytic(-7.14, 6.11e-3, 75, 0, 0, -1.79e-5) },
  silica: { ions: ['Si'], water: -2, logK: analytic(-0.26, 0, -731) },
} satisfies Record<string, { ions: Ion[]; water: number; logK: LogK }>
export type Mineral = keyof typeof MINERALS

/** Grams per mole; for alkalinity, grams of CaCO₃ per equivalent. */
export const MOLAR_MASS = {
  Na: 22.99,
  K: 39.098,
  B: 10.81,
  Cl: 35.453,
  Ca: 40.08,
  Mg: 24.312,
  Ba: 137.34,
  Sr: 87.62,
  SO4: 96.064,
  Si: 60.084,
  HCO3: 61.017,
  alkalinity: 50.045,
}
