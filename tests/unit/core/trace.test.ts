import { expect, test } from 'vitest'
import { traceOf } from '#core/lib/trace'

test('a trace says where the program failed, and holds neither the message nor a folder', () => {
  const error = Object.assign(new TypeError('Planta de Cuevas\n    at Cuevas (cuevas.js:1:2)'), {
    code: 'EIO',
  })
  error.stack = [
    `TypeError: ${error.message}`,
    '    at async Session.open (C:\\Users\\Marta Ruiz\\Osmark\\host-a1.js:12:34)',
    '    at osmark://app/assets/index-b2.js:5:6',
  ].join('\n')
  expect(traceOf(error)).toBe('TypeError EIO < Session.open host-a1.js:12:34 < index-b2.js:5:6')
  expect(traceOf('Planta de Cuevas')).not.toContain('Cuevas')
})
