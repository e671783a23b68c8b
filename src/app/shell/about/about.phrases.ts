import { definePhrases } from '#core/lib/text/message'

export const about = definePhrases('about', {
  title: { en: 'About Osmark', es: 'Acerca de Osmark' },
  version: { en: 'Version {version}', es: 'Versión {version}' },
  free: {
    en: 'Osmark is free software under the MIT licence, and comes with no warranty.',
    es: 'Osmark es software libre con licencia MIT, y se ofrece sin garantía.',
  },
  gazetteer: {
    en: 'The anonymizer’s place names are a selection from GeoNames (geonames.org), under CC BY 4.0.',
    es: 'Los topónimos del anonimizador son una selección de GeoNames (geonames.org), con licencia CC BY 4.0.',
  },
  licence: { en: 'Licence', es: 'Licencia (en inglés)' },
  notices: { en: 'Third-party notices', es: 'Avisos de terceros (en inglés)' },
})
