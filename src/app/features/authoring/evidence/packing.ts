import { evidencePhrases } from '#core/features/evidence/evidence.phrases'
import { LIMITS, MEGABYTE } from '#core/lib/formats/limits'
import { Refusal } from '#core/lib/text/problem'

export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
}

/** A file as the Host keeps it: gzipped, in base64. */
export async function packed(file: File): Promise<string> {
  const zipped =
    file.size <= LIMITS.logBytes &&
    (await new Response(file.stream().pipeThrough(new CompressionStream('gzip'))).blob())
  if (!zipped || zipped.size > LIMITS.evidenceBytes)
    throw new Refusal(evidencePhrases.tooLarge, {
      name: file.name,
      megabytes: LIMITS.evidenceBytes / MEGABYTE,
    })
  const url = await dataUrlOf(zipped)
  return url.slice(url.indexOf(',') + 1)
}

export async function unpacked(name: string, data: string, type = ''): Promise<File> {
  const text = atob(data)
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))
  return new File([await new Response(stream).arrayBuffer()], name, { type })
}
