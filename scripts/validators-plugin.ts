import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { _, Ajv } from 'ajv'
import addFormats from 'ajv-formats'
import standaloneCode from 'ajv/dist/standalone/index.js'
import { createJiti } from 'jiti'
import { normalizePath, type Plugin } from 'vite'

const MODULE = 'virtual:validators'
const SOURCE = resolve('src')
/** In characters. Ajv copies its list of faults after each call, so a long list's small items stay inline. */
const LEAST_SHARED = 400

/** One build asks once for the Host, once for the page, and once for each of its workers. */
let last: { sources: string; code: Promise<string> } | undefined

/**
 * Compiles every exported schema with an `$id` in a `.schema.ts` file ahead of time:
 * Ajv compiles with `eval`, which the page's Content Security Policy forbids.
 */
export function validators(): Plugin {
  return {
    name: 'osmark:validators',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return
      const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.schema.ts'))
        .map((file) => join(SOURCE, file))
      for (const file of files) this.addWatchFile(file)
      const sources = files.map((file) => readFileSync(file, 'utf8')).join()
      if (last?.sources !== sources) last = { sources, code: schemasIn(files).then(compile) }
      return last.code
    },
  }
}

async function schemasIn(files: string[]) {
  const loader = createJiti(import.meta.url, { moduleCache: false })
  const modules = await Promise.all(files.map((file) => loader.import<object>(file)))
  return modules
    .flatMap((module) => Object.values(module) as { $id?: string }[])
    .filter((schema): schema is { $id: string } => typeof schema.$id === 'string')
}

function compile(schemas: { $id: string }[]) {
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    // Faults are told in our own sentences.
    messages: false,
    strictTuples: false,
    inlineRefs: false,
    // Counting code points would walk every text, only to learn that it is not empty.
    unicode: false,
    logger: {
      ...console,
      warn: (text) => /option unicode/.test(String(text)) || console.warn(text),
    },
    code: { source: true, esm: true, formats: _`formats` },
  })
  addFormats(ajv)
  const known = new Map<string, string>()
  /** Schemas embed one another, so each large part is compiled once and called from wherever it is. */
  function referred(key: string, value: unknown) {
    if (key === '$id') return undefined
    if (key === '' || (value as { type?: unknown } | null)?.type !== 'object') return value
    return JSON.stringify(value).length < LEAST_SHARED ? value : { $ref: idOf(value as object) }
  }
  function idOf(schema: object) {
    const json = JSON.stringify(schema, referred)
    const id = known.get(json) ?? `part${known.size}`
    if (!known.has(json)) ajv.addSchema(JSON.parse(json) as object, id)
    known.set(json, id)
    return id
  }
  const names = schemas.map((schema) => `${idOf(schema)} as ${schema.$id}`)
  const code = standaloneCode(ajv, Object.fromEntries([...known.values()].map((id) => [id, id])))
  // Ajv writes `require` for its runtime helpers even in ES modules.
  const helpers = new Set<string>()
  const body = code.replace(/require\("ajv\/dist\/runtime\/(\w+)"\)\.default/g, (_, name) => {
    helpers.add(name as string)
    return `(${name}.default ?? ${name})`
  })
  return [
    // By its path: the dev server finds no `#core` for a module that is not a file.
    `import { formats } from ${JSON.stringify(normalizePath(join(SOURCE, 'core/lib/schema/formats.ts')))}`,
    ...[...helpers].map((name) => `import ${name} from 'ajv/dist/runtime/${name}.js'`),
    body.replaceAll('export const ', 'const '),
    `export { ${names.join(', ')} }`,
  ].join('\n')
}
