import type { Domains } from '#core/model/domain'
import { general } from './general'
import { reverseOsmosis } from './ro/domain'

export const DOMAINS: Domains = { ro: reverseOsmosis, general }
