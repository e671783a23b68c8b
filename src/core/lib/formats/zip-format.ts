// What reading and writing a zip share. The layout is in PKWARE's APPNOTE, section 4.3.

export const SIGNATURES = {
  file: 0x04034b50,
  descriptor: 0x08074b50,
  entry: 0x02014b50,
  end64: 0x06064b50,
  zip64: 0x07064b50,
  end: 0x06054b50,
}
export const [STORED, DEFLATED] = [0, 8]
export const IN_ZIP64 = 0xffffffff
