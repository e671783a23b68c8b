import { EXTENSION } from '#core/features/packets/extension'
import { packetPhrases } from '#core/features/packets/packets.phrases'
import { ensureSize, LIMITS } from '#core/lib/formats/limits'
import { decodeText } from '#core/lib/text/decode'
import { Refusal } from '#core/lib/text/problem'
import type { Attachment } from '#host/contract/packets'
import { fileName } from '#app/ui/file-name'

export function nameOf(file: string | { name: string }): string {
  return typeof file === 'string' ? fileName(file) : file.name
}

export function isPacket({ name }: File): boolean {
  return name.toLowerCase().endsWith(`.${EXTENSION}`)
}

/** The page is never told where a chosen or dropped file lies, so the Host is sent its text. */
export async function attachmentOf(source: File | string): Promise<Attachment> {
  if (typeof source === 'string') return source
  ensureSize(source.size, LIMITS.packetBytes)
  // A folder cannot be read, nor can an attachment that the mail program has not downloaded.
  const bytes = await source.arrayBuffer().catch(() => {
    throw new Refusal(packetPhrases.unreadable)
  })
  return { name: source.name, text: decodeText(new Uint8Array(bytes)) }
}

/** The system's own file dialog, for any number of files. Empty if the user cancels. */
export function chooseAttachments(): Promise<File[]> {
  const input = document.createElement('input')
  Object.assign(input, { type: 'file', multiple: true, accept: `.${EXTENSION}` })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])])
    input.click()
  })
}
