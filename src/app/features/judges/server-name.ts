/** A server as people know it. An address that is not encrypted keeps its `http://`. */
export const serverName = (origin: string): string => origin.replace('https://', '')
