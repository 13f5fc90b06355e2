/** What the build notes of a file, so that the page can tell it from anything else that arrives. */
export interface Fingerprint {
  /** Uncompressed: a server that compresses reports another length. */
  readonly bytes: number;
  readonly checksum: number;
}

/** FNV-1a. The browser's own digests are missing over plain HTTP, as on a classroom's network. */
export function fingerprint(data: Uint8Array): Fingerprint {
  let checksum = 0x811c9dc5 | 0;
  for (let at = 0; at < data.length; at++) checksum = Math.imul(checksum ^ (data[at] as number), 0x01000193);
  return { bytes: data.length, checksum };
}

export const matches = (data: Uint8Array, { bytes, checksum }: Fingerprint): boolean =>
  data.length === bytes && fingerprint(data).checksum === checksum;
