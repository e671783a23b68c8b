import { diskPhrases } from '#core/io/disk.phrases'
import type { Phrase } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'

const PHRASES: Record<string, Phrase> = {
  ENOENT: diskPhrases.missing,
  ENOSPC: diskPhrases.full,
  EDQUOT: diskPhrases.full,
  EACCES: diskPhrases.forbidden,
  EPERM: diskPhrases.forbidden,
  EROFS: diskPhrases.forbidden,
  EBUSY: diskPhrases.forbidden,
  EISDIR: diskPhrases.wrongKind,
  ENOTDIR: diskPhrases.wrongKind,
  EEXIST: diskPhrases.wrongKind,
}

/** A file-system error as a sentence; any other error as it is. */
export function explained(error: unknown, fallbackPath = ''): unknown {
  const { code, syscall, path = fallbackPath } = Object(error) as NodeJS.ErrnoException
  if (!code || !syscall) return error
  return new Refusal(PHRASES[code] ?? diskPhrases.failed, { path, code })
}

/** For `.catch`: a missing file gives `fallback`, and any other failure stays one. */
export function ifMissing<Fallback>(fallback: Fallback): (error: unknown) => Fallback {
  return (error) => {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return fallback
    throw error
  }
}

/** For `.catch`: names the place that a person knows. A full disk's own error names none. */
export function failedAt(path: string): (error: unknown) => never {
  return (error) => {
    throw Object.assign(error as Error, { path })
  }
}
