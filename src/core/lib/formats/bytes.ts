/** Pieces that add up to `length` as one array. A piece that is the whole is not copied. */
export function joinBytes(pieces: Iterable<Uint8Array>, length: number): Uint8Array {
  let whole: Uint8Array | undefined
  let at = 0
  for (const piece of pieces) {
    if (piece.length === length) whole = piece
    else if (piece.length) (whole ??= new Uint8Array(length)).set(piece, at)
    at += piece.length
  }
  return whole ?? new Uint8Array()
}
