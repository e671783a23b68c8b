import { fold } from '#core/lib/text/fold'

const HEADER =
  /^[>*\s]*(de|from|para|to|cc|cco|bcc|asunto|subject|enviado( el)?|sent|fecha|date|adjuntos?|datos adjuntos|attachments?|importancia|importance|responder a|reply-to)\**:/
/** No report has these, so one of them makes the lines around it an e-mail's. */
const SURE_HEADER = /^[>*\s]*(asunto|subject|enviado( el)?|sent|cc)\**:|@/
const FORWARDED =
  /^-{2,} ?(mensaje (original|reenviado)|original message|forwarded message)|^(el|on) .{8,120} (escribio|wrote):$/
const GREETING =
  /^(hola|buen[oa]s( dias| tardes| noches)?|estimad[oa]s?|hi|hello|dear|good (morning|afternoon))\b[^.:]{0,30}[,:.!]?$/
const CLOSING =
  /^(--|(un |muchos )?(cordial )?(saludos?|abrazo)( cordial(es)?)?|atentamente|atte|cordialmente|(muchas )?gracias( y (un )?saludos?)?|((best|kind|warm) )?regards|best( wishes)?|sincerely|cheers|(many )?thanks|thank you)[,.!]?$|^(enviado desde|sent from) (mi|my) /
const POSTSCRIPT = /^p\.? ?[ds]\b/

/** For each line, whether it is an e-mail's header, greeting or signature. */
export function mailLines(lines: string[]): boolean[] {
  const words = lines.map((line) => fold(line.slice(0, 200)))
  const marks = words.map((line) => FORWARDED.test(line) || GREETING.test(line))
  for (let at = 0; at < words.length; at++) {
    let end = at
    while (
      HEADER.test(words[end] ?? '') ||
      (end > at && !words[end] && HEADER.test(words[end + 1] ?? ''))
    )
      end++
    if (end - at > 1 && words.slice(at, end).some((line) => SURE_HEADER.test(line)))
      marks.fill(true, at, end)
    at = Math.max(at, end - 1)
  }
  // A signature runs to the next message, or to a table or a postscript.
  let isSignature = false
  return words.map((line, at) => {
    if (marks[at] || POSTSCRIPT.test(line) || /\t.*\d|^\|/.test(lines[at] ?? ''))
      isSignature = false
    isSignature ||= CLOSING.test(line)
    return isSignature || !!marks[at]
  })
}
