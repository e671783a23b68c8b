// Ion-interaction parameters of the USGS PHREEQC database pitzer.dat (public domain), for the species
// of natural waters. `B` is B(OH)₃, `BOH4` borate, and `Si` H₄SiO₄.

/** By the species that interact: the value at 25 °C, then the coefficients that `atKelvin` takes. */
export type Parameters = Record<string, number[]>

export function atKelvin([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0]: number[], t: number): number {
  const r = 298.15
  return (
    a +
    b * (1 / t - 1 / r) +
    c * Math.log(t / r) +
    d * (t - r) +
    e * (t * t - r * r) +
    f * (1 / t ** 2 - 1 / r ** 2)
  )
}

/** Between a cation and an anion, whatever the ionic strength. */
export const BETA_0: Parameters = {
  'BOH4 K': [0.035],
  'BOH4 Na': [-0.0427],
  'Ba Cl': [0.5268, 0, 0, 0, 0, 47500],
  'Ba OH': [0.17175],
  'Ca Cl': [0.3159, 0, 0, -0.000327, 1.4e-7],
  'Ca HCO3': [0.4],
  'Ca OH': [-0.1747],
  'CaBOH4 Cl': [0.12],
  'Cl K': [0.04808, -758.48, -4.7062, 0.010072, -3.7599e-6],
  'Cl Mg': [0.351, 0, 0, -0.000932, 5.94e-7],
  'Cl MgBOH4': [0.16],
  'Cl MgOH': [-0.1],
  'Cl Na': [0.07534, 9598.4, 35.48, -0.058731, 1.798e-5, -500000],
  'Cl Sr': [0.2858, 0, 0, 0.000717],
  'CO3 K': [0.1488, 0, 0, 0.001788],
  'CO3 Na': [0.0399, 0, 0, 0.00179],
  'HCO3 K': [0.0296, 0, 0, 0.000996],
  'HCO3 Mg': [0.329],
  'HCO3 Na': [-0.018],
  'HCO3 Sr': [0.12],
  'K OH': [0.1298],
  'K SO4': [0.0317, 0, 0, 0.000928],
  'Mg SO4': [0.2135, -951, 0, -0.0234, 2.28e-5],
  'Na OH': [0.0864, 0, 0, 0.0007],
  'Na SO4': [0.0273, 0, -5.8, 0.00989, 0, -156300],
  'SO4 Sr': [0.2, 0, 0, -0.0029],
}

/** The same, fading as the ionic strength grows. */
export const BETA_1: Parameters = {
  'BOH4 K': [0.14],
  'BOH4 Na': [0.089],
  'Ba Cl': [0.687, 0, 0, 0.01417],
  'Ba OH': [1.2],
  'Ca Cl': [1.614, 0, 0, 0.00763, -8.19e-7],
  'Ca HCO3': [2.977],
  'Ca OH': [-0.2303],
  'Ca SO4': [3.546, 0, 0, 0.00577],
  'Cl K': [0.2168, 0, -6.895, 0.02262, -9.293e-6, -100000],
  'Cl Mg': [1.65, 0, 0, -0.0109, 2.6e-5],
  'Cl MgOH': [1.658],
  'Cl Na': [0.2769, 13770, 46.8, -0.069512, 2e-5, -748230],
  'Cl Sr': [1.667, 0, 0, 0.0028425],
  'CO3 K': [1.43, 0, 0, 0.002051],
  'CO3 Na': [1.389, 0, 0, 0.00205],
  'HCO3 K': [0.25, 0, 0, 0.001104],
  'HCO3 Mg': [0.6072],
  'K OH': [0.32],
  'K SO4': [0.756, -15140, -80.3, 0.1091],
  'Mg SO4': [3.367, -5780, 0, -0.148, 0.0001576],
  'Na OH': [0.253, 0, 0, 0.000134],
  'Na SO4': [0.956, 2663, 0, 0.01158, 0, -319400],
  'SO4 Sr': [3.1973, 0, 0, 0.027],
}

/** The same, fading faster: it stands in for ion pairs. */
export const BETA_2: Parameters = {
  'Ca Cl': [-1.13, 0, 0, -0.0476],
  'Ca OH': [-5.72],
  'Ca SO4': [-59.3, 0, 0, -0.443, -3.96e-6],
  'HCO3 Na': [8.22, 0, 0, -0.049],
  'Mg SO4': [-32.45, 0, -3236, 21.812, -0.018859],
  'SO4 Sr': [-54.24, 0, 0, -0.42],
}

/** Among three ions of one salt. */
export const C_PHI: Parameters = {
  'BOH4 Na': [0.0114],
  'Ba Cl': [-0.143, -114.5],
  'Ca Cl': [0.00014, -57, -0.098, -0.000783, 7.18e-7],
  'Ca SO4': [0.114],
  'Cl K': [-0.000788, 91.27, 0.58643, -0.001298, 4.9567e-7],
  'Cl Mg': [0.00651, 0, 0, -0.00025, 2.418e-7],
  'Cl Na': [0.00148, -120.5, -0.2081, 0, 1.166e-7, 11121],
  'Cl Sr': [-0.0013],
  'CO3 K': [-0.0015],
  'CO3 Na': [0.0044],
  'HCO3 K': [-0.008],
  'K OH': [0.0041],
  'K SO4': [0.00818, -625, -3.3, 0.00406],
  'Mg SO4': [0.02875, 0, -2.084, 0.011428, -8.228e-6],
  'Na OH': [0.0044, 0, 0, -0.0001894],
  'Na SO4': [0.003418, -384, 0, -0.0008451, 0, 51770],
}

/** θ between ions of one sign, and λ with a neutral species. */
export const PAIRS: Parameters = {
  'BOH4 Cl': [-0.065],
  'BOH4 SO4': [-0.012],
  'Ba Na': [0.07],
  'Ca K': [-0.00535, 0, 0, 0.000308],
  'Ca Mg': [0.007],
  'Ca Na': [0.0922, 0, 0, -0.000429, 1.21e-6],
  'Cl CO3': [-0.02],
  'Cl HCO3': [0.03],
  'Cl OH': [-0.05],
  'Cl SO4': [0.03],
  'CO3 OH': [0.1],
  'CO3 SO4': [0.02],
  'HCO3 CO3': [-0.04],
  'HCO3 SO4': [0.01],
  'K Na': [-0.012],
  'Mg Na': [0.07],
  'Na Sr': [0.051],
  'OH SO4': [-0.013],
  'B Cl': [0.091],
  'B K': [-0.14],
  'B Na': [-0.097],
  'B SO4': [0.018],
  'Ca CO2': [0.183],
  'Ca Si': [0.238],
  'Cl CO2': [-0.005],
  'CO2 CO2': [-0.0134, 348, 0.803],
  'CO2 K': [0.051],
  'CO2 Mg': [0.183],
  'CO2 Na': [0.085],
  'CO2 SO4': [0.075],
  'Si K': [0.0298],
  'Si Mg': [0.238, -1788, -9.023, 0.0103],
  'Si Na': [0.0566, 75.3, 0.115],
  'Si SO4': [-0.085, 0, 0.28, -0.000825],
}

/** ψ among three ions, and ζ with a neutral species. */
export const TRIPLES: Parameters = {
  'BOH4 Cl Na': [-0.0073],
  'Ca Cl K': [-0.025],
  'Ca Cl Mg': [-0.012],
  'Ca Cl Na': [-0.0148, 0, 0, -5.2e-6],
  'Ca Cl OH': [-0.025],
  'Ca Cl SO4': [-0.122, 0, 0, -0.00121],
  'Ca K SO4': [-0.0365],
  'Ca Mg SO4': [0.024],
  'Ca Na SO4': [-0.055, 17.2],
  'Cl CO3 K': [0.004],
  'Cl CO3 Na': [0.0085],
  'Cl HCO3 Mg': [-0.096],
  'Cl K Mg': [-0.022, -14.27],
  'Cl K Na': [-0.0015, 0, 0, 1.8e-5],
  'Cl K OH': [-0.006],
  'Cl K SO4': [-0.001],
  'Cl Mg MgOH': [0.028],
  'Cl Mg Na': [-0.012, -9.51],
  'Cl Mg SO4': [-0.008, 32.63],
  'Cl Na OH': [-0.006],
  'Cl Na Sr': [-0.0021],
  'CO3 HCO3 K': [0.012],
  'CO3 HCO3 Na': [0.002],
  'CO3 K Na': [0.003],
  'CO3 K OH': [-0.01],
  'CO3 K SO4': [-0.009],
  'CO3 Na OH': [-0.017],
  'CO3 Na SO4': [-0.005],
  'HCO3 K Na': [-0.003],
  'HCO3 Mg SO4': [-0.161],
  'HCO3 Na SO4': [-0.005],
  'K Mg SO4': [-0.048],
  'K Na SO4': [-0.01],
  'K OH SO4': [-0.05],
  'Mg Na SO4': [-0.015],
  'Na OH SO4': [-0.009],
  'B Na SO4': [0.046],
  'Cl Si K': [-0.0153],
  'CO2 Na SO4': [-0.015],
}
