import { writeYaml } from '#core/lib/formats/structured'
import { say, type Language } from '#core/lib/text/message'
import type { Statement } from '#core/model/release.schema'
import { harnessPhrases as phrases } from '../files.phrases'

// Both programs read `cases.jsonl`. No text of the committee's is written into their code.

const INSPECT_TASK = `from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.model import GenerateConfig
from inspect_ai.solver import generate


@task
def osmark() -> Task:
    """Asks each case once. There is no scorer, since the golds are private."""
    cases = Path(__file__).resolve().with_name("cases.jsonl")
    return Task(
        dataset=json_dataset(str(cases)),
        solver=generate(),
        config=GenerateConfig(max_tokens=16000),
        fail_on_error=False,
    )
`

const PROMPTFOO_PROMPT = `const { readFileSync } = require('node:fs')
const { join } = require('node:path')

const lines = readFileSync(join(__dirname, 'cases.jsonl'), 'utf8').trim().split('\\n')
const cases = new Map(lines.map((line) => JSON.parse(line)).map(({ id, input }) => [id, input]))

// promptfoo renders a prompt as a template, so each brace is given as the text that it is.
const asText = (text) => text.replace(/{|#}/g, (brace) => '{{ "' + brace + '" }}')

module.exports = ({ vars }) =>
  cases.get(vars.case_id).map(({ role, content }) => ({ role, content: asText(content) }))
`

/** By path in a release. */
export function taskFiles(
  { benchmark_version, cases }: Statement,
  language: Language,
): [string, string][] {
  const promptfoo = {
    description: `Osmark ${benchmark_version}`,
    prompts: ['file://promptfoo_prompt.cjs'],
    providers: [
      { id: 'openai:chat:MODEL', config: { max_tokens: 16_000, max_completion_tokens: 16_000 } },
    ],
    evaluateOptions: { cache: false },
    sharing: false,
    tests: cases.map(({ id }) => ({ vars: { case_id: id, benchmark_version } })),
  }
  return [
    ['harness/README.md', `${say(phrases.readme, language, { version: benchmark_version })}\n`],
    ['harness/inspect_task.py', INSPECT_TASK],
    ['harness/promptfooconfig.yaml', writeYaml(promptfoo)],
    ['harness/promptfoo_prompt.cjs', PROMPTFOO_PROMPT],
  ]
}
