import { definePhrases } from '#core/lib/text/message'

const inState = (en: string, es: string) => ({
  en: `${en}, {state, select, actual {now} other {baseline}}`,
  es: `${es}, {state, select, actual {actual} other {de base}}`,
})

export const calculatorPhrases = definePhrases('calculators', {
  normalised: { en: 'Normalised flow and salt passage', es: 'Caudal y paso de sales normalizados' },
  scaling: { en: 'Scaling in the concentrate', es: 'Incrustación en el rechazo' },

  permeateFlow: { en: 'Permeate flow', es: 'Caudal de permeado' },
  feedPressure: { en: 'Feed pressure', es: 'Presión de alimentación' },
  pressureDrop: { en: 'ΔP, feed to concentrate', es: 'ΔP de alimentación a rechazo' },
  permeatePressure: { en: 'Permeate pressure', es: 'Presión de permeado' },
  feedTds: { en: 'Feed TDS', es: 'TDS de alimentación' },
  permeateTds: { en: 'Permeate TDS', es: 'TDS de permeado' },
  recovery: { en: 'Recovery', es: 'Conversión' },
  temperature: { en: 'Temperature', es: 'Temperatura' },
  tdsRatio: { en: 'TDS per µS/cm', es: 'TDS por µS/cm' },
  temperatureConstant: {
    en: 'Membrane temperature constant',
    es: 'Constante térmica de la membrana',
  },
  feedPh: { en: 'Feed pH', es: 'pH de alimentación' },
  concentratePh: { en: 'Measured concentrate pH', es: 'pH medido en el rechazo' },
  calcium: { en: 'Calcium, as Ca', es: 'Calcio, como Ca' },
  magnesium: { en: 'Magnesium', es: 'Magnesio' },
  alkalinity: { en: 'Alkalinity, as CaCO₃', es: 'Alcalinidad, como CaCO₃' },
  sulfate: { en: 'Sulfate', es: 'Sulfato' },
  barium: { en: 'Barium', es: 'Bario' },
  strontium: { en: 'Strontium', es: 'Estroncio' },
  silica: { en: 'Silica, as SiO₂', es: 'Sílice, como SiO₂' },
  sodium: { en: 'Sodium', es: 'Sodio' },
  chloride: { en: 'Chloride', es: 'Cloruro' },
  potassium: { en: 'Potassium', es: 'Potasio' },
  boron: { en: 'Boron', es: 'Boro' },

  ambiguous: {
    en: 'Thousands or decimals? Write it as 1200 or 1.2.',
    es: '¿Miles o decimales? Escríbalo como 1200 o 1,2.',
  },
  notANumber: { en: 'Write a single number.', es: 'Escriba un solo número.' },
  wrongUnit: {
    en: 'That unit does not suit this field.',
    es: 'Esa unidad no corresponde a este dato.',
  },
  outOfRange: { en: 'It must be from {min} to {max}.', es: 'Debe estar entre {min} y {max}.' },
  permeateTooSalty: {
    en: 'The permeate is as salty as the feed. Check both values.',
    es: 'El permeado es tan salino como la alimentación. Revise ambos valores.',
  },
  noNetPressure: {
    en: 'These pressures do not overcome the osmotic pressure. Check the pressure, salinity and recovery.',
    es: 'Estas presiones no vencen la presión osmótica. Revise presión, salinidad y conversión.',
  },
  ionsOverTds: {
    en: 'The ions add up to far more than the TDS. Check the units.',
    es: 'Los iones suman mucho más que los TDS. Revise las unidades.',
  },
  noIons: {
    en: 'Give calcium with alkalinity or sulfate, barium or strontium with sulfate, or silica.',
    es: 'Indique calcio con alcalinidad o sulfato, bario o estroncio con sulfato, o sílice.',
  },
  tooStrong: {
    en: 'This concentrate is over four times as strong as seawater, beyond this method. Check the recovery and the salinity.',
    es: 'Este rechazo supera el cuádruple del agua de mar, fuera del alcance del método. Revise la conversión y la salinidad.',
  },

  tdsEstimated: {
    en: 'TDS was estimated as {ratio} times the conductivity.',
    es: 'Los TDS se han estimado como {ratio} veces la conductividad.',
  },
  thinMargin: {
    en: 'Net pressure is small beside the osmotic pressure, so a slight error in salinity moves the flow a lot.',
    es: 'La presión neta es pequeña frente a la osmótica: un ligero error de salinidad cambia mucho el caudal.',
  },
  lowRejection: {
    en: 'Rejection is under 90%. If there is a leak, normalisation does not hold.',
    es: 'El rechazo de sales es menor del 90 %. Si hay una fuga, la normalización no es válida.',
  },
  bufferedPh: {
    en: 'Above pH 8.3 the estimated concentrate pH runs high, and the carbonate figures with it. Enter a measured pH.',
    es: 'Por encima de 8,3 el pH estimado del rechazo sale alto, y con él las cifras de carbonato. Indique un pH medido.',
  },
  tooSaltyForLsi: {
    en: 'No LSI is given: the concentrate is over {limit, number} mg/L. Read the calcium carbonate saturation instead.',
    es: 'No se da el LSI: el rechazo supera los {limit, number} mg/L. Consulte la saturación de carbonato cálcico.',
  },
  strongBrine: {
    en: 'Ionic strength is {strength} mol/kg, so the saturations are by Pitzer’s model.',
    es: 'La fuerza iónica es de {strength} mol/kg, así que las saturaciones son las del modelo de Pitzer.',
  },
  noMagnesium: {
    en: 'Without magnesium, carbonate and sulfate saturations come out high; in seawater, markedly so.',
    es: 'Sin el magnesio, las saturaciones de carbonato y sulfatos salen altas; en agua de mar, bastante.',
  },

  normalisedFlow: { en: 'Normalised flow', es: 'Caudal normalizado' },
  normalisedPassage: { en: 'Normalised salt passage', es: 'Paso de sales normalizado' },
  againstReference: {
    en: '{change}% against the baseline',
    es: '{change} % frente al valor de base',
  },
  meanFactor: inState('Mean concentration factor', 'Factor de concentración medio'),
  osmotic: inState('Osmotic pressure difference', 'Diferencia de presión osmótica'),
  netPressure: inState('Net driving pressure', 'Presión neta'),
  temperatureFactor: inState('Temperature factor', 'Factor de temperatura'),
  factor: { en: 'Concentration factor', es: 'Factor de concentración' },
  concentrateTds: { en: 'Concentrate TDS', es: 'TDS del rechazo' },
  estimatedPh: { en: 'Estimated concentrate pH', es: 'pH estimado del rechazo' },
  balancedPh: {
    en: 'Concentrate pH, from its carbon and alkalinity',
    es: 'pH del rechazo, por su carbono y su alcalinidad',
  },
  lsi: { en: 'Concentrate LSI', es: 'LSI del rechazo' },
  lsiSalts: { en: 'LSI, term for salts', es: 'LSI, término de sales' },
  lsiTemperature: { en: 'LSI, term for temperature', es: 'LSI, término de temperatura' },
  lsiCalcium: { en: 'LSI, term for calcium as CaCO₃', es: 'LSI, término de calcio como CaCO₃' },
  lsiAlkalinity: { en: 'LSI, term for alkalinity', es: 'LSI, término de alcalinidad' },
  saturationPh: { en: 'Saturation pH', es: 'pH de saturación' },
  ionicStrength: { en: 'Ionic strength', es: 'Fuerza iónica' },
  calcite: { en: 'Calcium carbonate', es: 'Carbonato cálcico' },
  gypsum: { en: 'Calcium sulfate', es: 'Sulfato cálcico' },
  barite: { en: 'Barium sulfate', es: 'Sulfato de bario' },
  celestite: { en: 'Strontium sulfate', es: 'Sulfato de estroncio' },
  amorphousSilica: { en: 'Amorphous silica', es: 'Sílice amorfa' },
  saturationIndex: {
    en: 'of saturation; log index {index}',
    es: 'de saturación; índice log. {index}',
  },

  flowMethod: {
    en: 'Flow: the equation of ASTM D4516, with the FilmTec manual’s osmotic pressure and temperature constants (2640 from 25 °C up, 3020 below) unless you give your membrane’s.',
    es: 'Caudal: ecuación de ASTM D4516, con la presión osmótica y las constantes térmicas del manual de FilmTec (2640 desde 25 °C, 3020 por debajo), salvo que indique la de su membrana.',
  },
  passageMethod: {
    en: 'Salt passage: from the solution–diffusion model, with the same temperature factor. It has not been compared with the text of D4516, whose editions differ.',
    es: 'Paso de sales: del modelo de solución-difusión, con el mismo factor de temperatura. No se ha cotejado con el texto de D4516, cuyas ediciones difieren.',
  },
  normalisedRange: {
    en: 'Holds for brackish water and seawater from 1 to 45 °C, with no leak. D4516 asks for each stage apart; over several, the result is an average.',
    es: 'Vale para agua salobre y de mar entre 1 y 45 °C, sin fugas. D4516 pide tratar cada etapa por separado; con varias, el resultado es un promedio.',
  },
  concentrateMethod: {
    en: 'Concentrate: every ion is held back and CO₂ passes. Give the feed after acid dosing. Antiscalant and concentration at the membrane wall are not counted.',
    es: 'Rechazo: se retienen todos los iones y pasa el CO₂. Indique la alimentación ya acidificada. No se cuentan el antiincrustante ni la polarización junto a la membrana.',
  },
  langelierMethod: {
    en: 'LSI: Langelier’s closed form, in place of the charts of ASTM D3739. Holds up to 10,000 mg/L in the concentrate.',
    es: 'LSI: fórmula cerrada de Langelier, en lugar de los ábacos de ASTM D3739. Vale hasta 10.000 mg/L en el rechazo.',
  },
  saturationMethod: {
    en: 'Saturations up to 30,000 mg/L in the concentrate: ion association, with the constants of USGS PHREEQC. Unless you give sodium and chloride, they are the rest of the TDS.',
    es: 'Saturaciones hasta 30.000 mg/L en el rechazo: asociación iónica, con las constantes de PHREEQC (USGS). Si no indica sodio y cloruro, son el resto de los TDS.',
  },
  brineMethod: {
    en: 'Above that: Pitzer’s ion interaction, with PHREEQC’s parameters. Holds up to four times seawater.',
    es: 'Por encima: interacción iónica de Pitzer, con los parámetros de PHREEQC. Vale hasta el cuádruple del agua de mar.',
  },
  leftOut: {
    en: 'Left out, for want of a source to confirm them: the Stiff–Davis index, and the chart methods of ASTM D4692 and D4993. Metal silicates and phosphates are not covered.',
    es: 'Se omiten, por falta de una fuente que los confirme, el índice de Stiff-Davis y los ábacos de ASTM D4692 y D4993. No se cubren silicatos metálicos ni fosfatos.',
  },
})
