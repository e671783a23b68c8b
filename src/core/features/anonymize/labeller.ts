import type { Language, Localized } from '#core/lib/text/message'
import type { IdentifierKind, Label } from '#core/model/privacy.schema'
import { PRODUCT_CATEGORIES, type ProductCategory } from './categories'
import { keyOf } from './words'

const TAGS: Record<Exclude<IdentifierKind, 'product'>, Localized> = {
  plant: { es: 'PLANTA', en: 'PLANT' },
  place: { es: 'LUGAR', en: 'PLACE' },
  organisation: { es: 'ENTIDAD', en: 'ORGANISATION' },
  person: { es: 'PERSONA', en: 'PERSON' },
  date: { es: 'FECHA', en: 'DATE' },
  contact: { es: 'CONTACTO', en: 'CONTACT' },
  asset: { es: 'CÓDIGO', en: 'CODE' },
}

export interface Named {
  kind: IdentifierKind
  /** The words of its name, as keys. */
  identity: string
  category?: ProductCategory
}

/** Gives each thing in a case one label: the one it has, or the first that is free. */
export class Labeller {
  private readonly given: (Named & { label: string })[]
  private readonly byIdentity = new Map<string, string>()
  /** Apart, since a firm and its goods may share a name and do not read alike. */
  private readonly products = new Map<string, string>()
  private readonly used: Set<string>
  private readonly counts = new Map<string, number>()

  /** `text` is the whole case, which may already hold labels that the map does not know. */
  constructor(
    labels: Label[],
    private readonly text: string,
    private readonly language: Language,
  ) {
    this.given = labels.map(({ kind, original, name, label }) => ({
      kind,
      identity: name ?? keyOf(original),
      label,
    }))
    this.used = new Set(labels.map(({ label }) => label))
    for (const one of this.given) this.remember(one, one.label)
  }

  /** `fullName` is that of the person whom a part of a name stands for. */
  labelOf(named: Named, fullName?: string): string {
    const key = tight(named.identity)
    const [product, other] = [this.products.get(key), this.byIdentity.get(key)]
    const known =
      named.kind === 'product'
        ? (product ?? other)
        : named.kind === 'organisation'
          ? other
          : (other ?? product)
    if (known) return known
    const label = fullName
      ? this.labelOf({ ...named, identity: fullName })
      : (this.labelOfNamesake(named) ?? this.nextLabel(named))
    this.remember(named, label)
    this.given.push({ ...named, label })
    return label
  }

  private remember({ kind, identity }: Named, label: string) {
    const labels = kind === 'product' ? this.products : this.byIdentity
    labels.set(tight(identity), label)
  }

  /** "Ruiz" is "Ana Ruiz", unless the case has another Ruiz. So too "Acme" and "Acme 30". */
  private labelOfNamesake({ kind, identity }: Named) {
    const isBrand = kind === 'product' && !identity.includes(' ')
    if (kind !== 'person' && kind !== 'organisation' && !isBrand) return undefined
    const contains = (whole: string, part: string) => ` ${whole} `.includes(` ${part} `)
    const labels = this.given
      .filter((other) => other.kind === kind && contains(other.identity, identity))
      .map(({ label }) => label)
    return new Set(labels).size === 1 ? labels[0] : undefined
  }

  nextLabel({ kind, category = 'product' }: Omit<Named, 'identity'>): string {
    const series =
      kind === 'product' ? PRODUCT_CATEGORIES[category][this.language] : TAGS[kind][this.language]
    for (let count = (this.counts.get(series) ?? 0) + 1; ; count++) {
      const label = kind === 'product' ? `${series} ${lettersOf(count)}` : `[${series}-${count}]`
      if (this.used.has(label) || this.isInText(label)) continue
      this.counts.set(series, count)
      return label
    }
  }

  private isInText(label: string) {
    if (label.startsWith('[')) return this.text.includes(label)
    return new RegExp(`${label.slice(1).replace(' ', 's? ')}(?![\\p{L}\\p{N}])`, 'u').test(
      this.text,
    )
  }
}

function tight(identity: string) {
  return identity.replaceAll(' ', '')
}

function lettersOf(count: number): string {
  const letter = String.fromCharCode(65 + ((count - 1) % 26))
  return count > 26 ? lettersOf(Math.floor((count - 1) / 26)) + letter : letter
}
