import { writeFileSync } from 'node:fs'
import { bundledLibraries, notices, NOTICES } from './notices.js'

writeFileSync(NOTICES, notices(bundledLibraries()))
