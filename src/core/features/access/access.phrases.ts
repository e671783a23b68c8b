import { definePhrases } from '#core/lib/text/message'

export const accessPhrases = definePhrases('holders', {
  shutOut: {
    en: 'That passphrase no longer opens this workspace, whose key has changed. Use your newer one, or ask the committee to give you one under Team. Your work is kept.',
    es: 'Esa frase de paso ya no abre este espacio de trabajo, cuya clave ha cambiado. Use la más reciente, o pida al comité que le dé una nueva en Equipo. Su trabajo se conserva.',
  },
  committeeFirst: {
    en: 'Someone on the committee must first unlock this workspace with this version of Osmark. Nothing was changed.',
    es: 'Antes, alguien del comité debe desbloquear este espacio de trabajo con esta versión de Osmark. No se ha cambiado nada.',
  },
  noOwnRecoveryKey: {
    en: 'You have no recovery key, and the committee’s does not open your work. Ask the committee to give you a new passphrase under Team.',
    es: 'Usted no tiene clave de recuperación, y la del comité no abre su trabajo. Pida al comité que le dé una frase de paso nueva en Equipo.',
  },
  worksElsewhere: {
    en: '{id} works on a laptop of their own. If they cannot get in, give them new keys under Team › Packets.',
    es: '{id} trabaja en su propio portátil. Si no puede entrar, dele claves nuevas en Equipo › Paquetes.',
  },
})
