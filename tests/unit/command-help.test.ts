import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ROOT } from '#tests/support/command'
import { commandHelp, placeholders } from '../../src/cli/command-help.phrases'
import { createProgram } from '../../src/cli/program'
import { translated } from '../../src/cli/translate'

const ADVICE = 'Give these their Spanish in src/cli/command-help.phrases.ts'
const english = await createProgram(ROOT, 'en')
const commands = [english, ...english.commands]
const help = english.createHelp()

const descriptions = commands.flatMap((command) => [
  command.description(),
  ...[...help.visibleOptions(command), ...command.registeredArguments].map(
    ({ description }) => description,
  ),
])

const CLI = join(ROOT, 'src/cli')
const usageErrors = readdirSync(CLI, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) => [
    ...readFileSync(join(CLI, file), 'utf8').matchAll(
      /(?:InvalidArgumentError|command\.error)\(\s*(['`])(.+?)\1,?\s*\)/g,
    ),
  ])
  .map((match) => match[2].replace(/\$\{.+?\}/g, 'X'))

const untranslated = (lines) => [...new Set(lines)].filter((line) => !translated(line, 'es'))

test('every description and usage error has its Spanish', () => {
  expect(usageErrors).toContain('Give a whole number from X to X.')
  expect(untranslated([...descriptions, ...usageErrors]), ADVICE).toEqual([])
})

test('so has every word that stands for a value', () => {
  const words = commands.flatMap((command) => command.helpInformation().match(/(?<=[<[])[\w-]+/g))
  expect(
    [...new Set(words)].filter((word) => !placeholders[word]),
    ADVICE,
  ).toEqual([])
})

test('no phrase is hidden by an earlier one', () => {
  for (const { en, es } of Object.values(commandHelp)) expect(translated(en, 'es')).toBe(es)
})

async function saidInSpanish(line) {
  const said = []
  for (const stream of [process.stdout, process.stderr])
    vi.spyOn(stream, 'write').mockImplementation((text) => said.push(text))
  onTestFinished(() => vi.restoreAllMocks())
  const program = await createProgram(ROOT, 'es', line.split(' ')[0])
  expect(() => program.parse(line.split(' '), { from: 'user' })).toThrow()
  return said.join('').replace(/\s+/g, ' ')
}

test.each([
  ['--help', 'Uso: osmark [opciones] [orden] Banco de trabajo'],
  ['--help', 'help [orden] muestra la ayuda'],
  ['agreement --help', '--lang <idioma> del informe (valores: es, en; por defecto: en)'],
  ['scor', "error: no existe la orden 'scor' (¿Quería decir score?) Añada --help"],
  ['check', "error: falta el argumento 'folder'"],
  ['score a', "error: falta la opción obligatoria '--out <dir>'"],
  ['score a --out', "error: a la opción '--out <dir>' le falta su valor"],
  ['check a --{x}', "error: no existe la opción '--{x}'"],
  ['open a b', "error: sobran argumentos: 'open' admite 1 y ha recibido 2."],
  [
    'open --port x',
    "'x' no vale para la opción '--port <n>'. Indique un número entero de 0 a 65535.",
  ],
  ['agreement a --out b --lang fr', 'Los valores posibles son es, en.'],
])('osmark %s says: %s', async (line, expected) => {
  expect(await saidInSpanish(line)).toContain(expected)
})
