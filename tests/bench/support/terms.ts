/**
 * Words that a plant engineer would have to learn: those that the help defines, and the other
 * names that Osmark or statistics gives to things. Each is a pattern, for its inflections.
 */
const TERMS = `acuse de recibo, anotaci, arbitr, archivo privado, benchmark, brier, calibración,
carpeta de intercambio, clave de acceso, clave de firma|clave propia, clave de recuperación,
concordancia, congel, desfasad, \\bece\\b, edici[oó]n, ejecuci[oó]n, ejemplos? de seguridad,
enunciado, esfuerzos? de razonamiento, espacio de trabajo, especificidad, eximir, exploratori,
fallos? automático, fallos? crítico, frase de paso, glosario, huella, identificadores,
intentos por llamada, intervalo, jue(z|ces), kappa|κ, llamadas a la vez, lote de casos,
modelos de ajuste, panel, paquete, pautas, plan de validación, provisional, prueba de estrés,
prueba de una referencia|demostrar una referencia, \\bq\\b, referencia, reservado, rúbrica,
segundo experto|tercer experto, seis palabras|estas palabras, sellad, sensibilidad, suelo|techo, tarjeta, token,
umbral, veredicto`.split(/,\s/)

const AROUND = 8

/** Those that stand in the text of the screens that someone has seen, but not in a case or a response. */
export function termsIn(text, cases) {
  const inPassage = (term) => new RegExp(`.{0,${AROUND}}(?<!\\p{L})(${term}).{0,${AROUND}}`, 'giu')
  return TERMS.filter((term) =>
    text
      .match(inPassage(term))
      ?.some((found) => found.length < 2 * AROUND || !cases.includes(found)),
  )
}
