import { parseArgs } from 'node:util'
import { FAULTS } from '../tests/simulation/faults.js'
import { run } from './setup.js'

// npm run simulate -- --seeds 1-1000 [--fault NAME]

const options = { seeds: { type: 'string', default: '1-20' }, fault: { type: 'string' } }
const { seeds, fault } = parseArgs({ options }).values
if (!/^\d+(-\d+)?$/.test(seeds) || (fault && !FAULTS[fault])) {
  console.error(
    `Usage: npm run simulate -- [--seeds 1-1000] [--fault ${Object.keys(FAULTS).join('|')}]`,
  )
  process.exit(2)
}
run('npx vitest run --config tests/simulation/vitest.config.ts', {
  OSMARK_SEEDS: seeds,
  OSMARK_FAULT: fault ?? '',
})
