// The yardstick for the commands: reads every file of a folder, parses the JSON and keeps nothing.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

function read(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) read(path)
    else if (path.endsWith('.json')) JSON.parse(readFileSync(path, 'utf8'))
    else readFileSync(path, 'utf8')
  }
}

read(process.argv[2])
