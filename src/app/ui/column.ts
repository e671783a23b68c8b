import type { Message, Phrase } from '#core/lib/text/message'
import type { Term } from './term'

type Title = Phrase | Message | string

export interface Heading {
  title: Title
  /** `number` aligns it right, and `minor` drops it in a narrow window. Its cells take the same. */
  class?: 'number' | 'minor'
  /** Read out but not shown, as over buttons. */
  hidden?: boolean
  term?: Term
  width?: string
  minWidth?: string
}

/** A column of `UiTable`. A false one is left out. */
export type Column = Title | Heading | false

/** A column of figures. */
export const figures = (title: Title, term?: Term): Heading => ({ title, term, class: 'number' })
