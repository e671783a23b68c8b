import Type, { type Static } from 'typebox'

export const Text = Type.String({ minLength: 1 })

export const Key = Type.String({ pattern: '^[a-z][a-z0-9_]*$', examples: ['key_signals'] })

/** An id that becomes part of a file name, so it can hold no separator. */
export const FileSafeId = Type.String({
  pattern: '^[\\p{L}\\p{N}][\\p{L}\\p{N}._+@ -]*$',
  examples: ['model-1'],
})

export const Version = Type.String({ pattern: '^v[0-9]+\\.[0-9]+$', examples: ['v1.0'] })

export const Timestamp = Type.String({ format: 'date-time', examples: ['2026-05-13T15:52:18Z'] })

export const closed = { additionalProperties: false }

/** A field of an imported file that Osmark does not know, kept so that an export gives it back. */
export const UnknownField = Type.Object({
  path: Type.Array(Type.Union([Type.String(), Type.Integer()])),
  value: Type.Unknown(),
})
export type UnknownField = Static<typeof UnknownField>
