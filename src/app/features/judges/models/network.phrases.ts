import { definePhrases } from '#core/lib/text/message'

export const network = definePhrases('judges.network', {
  open: { en: 'Company network…', es: 'Red de la empresa…' },
  title: { en: 'Company network', es: 'Red de la empresa' },
  text: {
    en: 'Fill this in only if calls to models do not get through. Your IT department has these details. They apply to this laptop alone.',
    es: 'Rellénelo solo si las llamadas a los modelos no salen. Su departamento de informática tiene estos datos. Valen solo para este portátil.',
  },
  proxy: { en: 'Proxy’s address', es: 'Dirección del proxy' },
  proxyHint: {
    en: 'Such as proxy.example.com:8080. If blank, this laptop’s own is used.',
    es: 'Por ejemplo, proxy.example.com:8080. En blanco, se usa el de este portátil.',
  },
  user: { en: 'Proxy’s user', es: 'Usuario del proxy' },
  userHint: { en: 'Only if it asks for one.', es: 'Solo si lo pide.' },
  password: { en: 'Proxy’s password', es: 'Contraseña del proxy' },
  passwordHint: { en: 'It is forgotten when Osmark closes.', es: 'Se olvida al cerrar Osmark.' },
  passwordHeld: {
    en: 'Leave blank to keep the one typed.',
    es: 'En blanco, se conserva la que escribió.',
  },
  certificate: { en: 'Company’s certificate', es: 'Certificado de la empresa' },
  certificateHint: {
    en: 'A company that inspects connections can read what is sent, golds included.',
    es: 'Una empresa que inspecciona las conexiones puede leer lo enviado, también las referencias.',
  },
  keep: { en: 'Keep trusting {names}', es: 'Seguir confiando en {names}' },
})
