import { useLocalStorage } from '@vueuse/core'
import type { CsvDialect } from '#core/lib/formats/csv'

/** How this laptop's user wants CSV files written; every export that offers the choice shares it. */
export const csvDialect = useLocalStorage<CsvDialect>('osmark.csv-dialect', 'standard')
