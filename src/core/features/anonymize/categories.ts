import type { Localized } from '#core/lib/text/message'

/** What a product is. Its label keeps this, since a diagnosis may depend on it. */
export const PRODUCT_CATEGORIES = {
  antiscalant: { es: 'antiincrustante', en: 'antiscalant' },
  cleaner: { es: 'limpiador', en: 'cleaner' },
  acidCleaner: { es: 'limpiador ácido', en: 'acid cleaner' },
  alkalineCleaner: { es: 'limpiador alcalino', en: 'alkaline cleaner' },
  biocide: { es: 'biocida', en: 'biocide' },
  nonOxidisingBiocide: { es: 'biocida no oxidante', en: 'non-oxidising biocide' },
  oxidisingBiocide: { es: 'biocida oxidante', en: 'oxidising biocide' },
  coagulant: { es: 'coagulante', en: 'coagulant' },
  flocculant: { es: 'floculante', en: 'flocculant' },
  reagent: { es: 'reactivo', en: 'reagent' },
  membrane: { es: 'membrana', en: 'membrane' },
  ultrafiltration: { es: 'módulo de UF', en: 'UF module' },
  pump: { es: 'bomba', en: 'pump' },
  energyRecovery: { es: 'recuperador de energía', en: 'energy recovery device' },
  vessel: { es: 'tubo de presión modelo', en: 'pressure vessel model' },
  instrument: { es: 'instrumento', en: 'instrument' },
  filter: { es: 'filtro modelo', en: 'filter model' },
  software: { es: 'programa', en: 'software' },
  equipment: { es: 'equipo', en: 'equipment' },
  product: { es: 'producto', en: 'product' },
} satisfies Record<string, Localized>

export type ProductCategory = keyof typeof PRODUCT_CATEGORIES

export function isProductCategory(name: string | undefined): name is ProductCategory {
  return name !== undefined && Object.hasOwn(PRODUCT_CATEGORIES, name)
}
