import { createHmac, hkdfSync } from 'node:crypto'
import type { KeyMaker } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'

/**
 * Two laptops that take in the same case or response give it the same key. A reviewer's packet
 * holds the keys, so they are hashed under a secret, and cannot be matched to a guessed model.
 */
export function keyMaker(workspaceKey: Uint8Array, ledger: Ledger): KeyMaker {
  const secret = Buffer.from(hkdfSync('sha256', workspaceKey, '', 'osmark natural keys', 32))
  return (kind, identity) => {
    // What had this key may have been renumbered, replaced or removed since, and is another thing.
    for (let turn = 0; ; turn++) {
      const key = createHmac('sha256', secret)
        .update(JSON.stringify([kind.name, turn, identity]))
        .digest('hex')
        .replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5')
      if (ledger.history(kind, key).length === 0) return key
    }
  }
}
