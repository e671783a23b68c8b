import Type from 'typebox'
import { Text } from '#core/lib/schema/parts'

/** Its author has seen, or taken out, the models and the scorings of these responses. */
export const Look = Type.Object({ responses: Type.Array(Text) }, { $id: 'Look' })
