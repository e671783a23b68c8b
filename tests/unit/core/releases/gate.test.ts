import { expect, test } from 'vitest'
import { objectionsTo } from '#core/features/anonymize/gate'

const ALL = ['heldOut', 'gold', 'findings']
const everything = { heldOut: true, withGold: true, openFindings: 2 }

// The gate only reads these addresses; nothing is contacted.
test.each([
  [{ to: 'public' }, '', ALL],
  [{ to: 'public' }, '  ', ALL],
  [{ to: 'public' }, 'Already published', ['heldOut', 'gold']],
  [{ to: 'committee', warned: false }, '', ALL],
  [{ to: 'committee', warned: true }, '', []],
  [{ to: 'model', url: 'http://127.0.0.1:8080/v1' }, '', ALL],
  [{ to: 'model', url: 'http://127.0.0.1:8080/v1', trustedHost: '127.0.0.1:8080' }, '', []],
  [{ to: 'model', url: 'http://127.0.0.1:8080/v1', trustedHost: '127.0.0.1:4000' }, '', ALL],
  [{ to: 'model', url: 'http://[::1]/v1' }, '', ALL],
  [{ to: 'model', url: 'https://localhost.example/v1' }, '', ALL],
  [{ to: 'model', url: 'https://models.example/v1', trustedHost: 'other.example' }, '', ALL],
  [{ to: 'model', url: 'https://models.example/v1', trustedHost: 'Models.example' }, '', []],
  [{ to: 'model', url: 'no address', trustedHost: '' }, '', ALL],
])('to %j with waiver %j', (destination, waiver, expected) => {
  expect(objectionsTo(everything, destination, waiver).map(({ about }) => about)).toEqual(expected)
})

test('a clean public case goes anywhere', () => {
  expect(
    objectionsTo({ heldOut: false, withGold: false, openFindings: 0 }, { to: 'public' }),
  ).toEqual([])
})
