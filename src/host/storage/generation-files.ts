import { createHash } from 'node:crypto'
import { mkdir, readFile } from 'node:fs/promises'
import { Decrypter, Encrypter } from 'age-encryption'
import { Generation, GenerationFile } from '#core/features/access/generation.schema'
import { tryJson, writeJson } from '#core/lib/formats/structured'
import { conforms } from '#core/lib/schema/validate'
import { ifMissing } from './disk/errors'
import { writeAtomically } from './disk/write'
import { isGenuine } from './identity'
import { GENERATIONS, namesIn, pathIn } from './parts'
import { keyFrom, nameOfKey, Seal } from './seal'

// A file is named by its content and never changes. So two laptops never write one differently, and
// a damaged one is known without a key.

export function fileNameOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32) + GENERATIONS.extension
}

/** The text of each sound file, a sync program's conflict copies among them, by its proper name. */
export async function readGenerationFiles(
  workspace: string,
  isKnown: (name: string) => boolean = () => false,
): Promise<Map<string, string>> {
  const files = new Map<string, string>()
  for (const listed of await namesIn(workspace, GENERATIONS).catch(() => [])) {
    if (isKnown(listed)) continue
    const text = await readFile(pathIn(workspace, GENERATIONS, listed), 'utf8').catch(() => '')
    const name = fileNameOf(text)
    if (listed.startsWith(name.slice(0, 32))) files.set(name, text)
  }
  return files
}

/** Writes those that a workspace lacks, or has damaged. */
export async function writeGenerationFiles(
  workspace: string,
  texts: Iterable<string>,
): Promise<void> {
  for (const text of texts) {
    const path = pathIn(workspace, GENERATIONS, fileNameOf(text))
    if ((await readFile(path, 'utf8').catch(ifMissing(''))) === text) continue
    // Not its parents: the workspace may be on a drive that is away.
    await mkdir(pathIn(workspace, GENERATIONS)).catch(() => undefined)
    await writeAtomically(path, text)
  }
}

export async function copyGenerations(sources: string[], target: string): Promise<void> {
  for (const source of sources)
    await writeGenerationFiles(target, (await readGenerationFiles(source)).values())
}

export function parseGenerationFile(text: string): GenerationFile | undefined {
  const file = tryJson(text)
  return conforms(GenerationFile, file) ? file : undefined
}

export async function sealGeneration(generation: Generation): Promise<string> {
  const { key, to, endings } = generation
  const encrypter = new Encrypter()
  for (const recipient of to) encrypter.addRecipient(recipient)
  return writeJson({
    name: nameOfKey(keyFrom(key)),
    // A removal's names a member, and nobody needs it to stop.
    ended: [...new Set(endings.map(({ of }) => of))].filter((of) => !of.includes(' ')),
    wrapped: Buffer.from(await encrypter.encrypt(key)).toString('base64'),
    sealed: await (await Seal.of(keyFrom(key))).encrypt(generation),
  } satisfies GenerationFile)
}

/** With its key, if that is among `keys`, or else as one of its recipients. */
export async function openGeneration(
  { name, wrapped, sealed }: GenerationFile,
  keys: string[],
  identities: string[],
): Promise<Generation | undefined> {
  const key =
    keys.find((one) => nameOfKey(keyFrom(one)) === name) ?? (await unwrap(wrapped, identities))
  const seal = key ? await Seal.of(keyFrom(key)).catch(() => undefined) : undefined
  const generation = await seal?.decrypt(sealed)
  if (!conforms(Generation, generation) || generation.key !== key) return undefined
  return generation.grants.every(isGenuine) ? generation : undefined
}

function unwrap(wrapped: string, identities: string[]) {
  const decrypter = new Decrypter()
  for (const identity of identities) decrypter.addIdentity(identity)
  return decrypter.decrypt(Buffer.from(wrapped, 'base64'), 'text').catch(() => undefined)
}
