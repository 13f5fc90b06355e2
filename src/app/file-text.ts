/** The `TextDecoder` label of some bytes. Undefined where they are no text. */
export async function encodingOf(bytes: Uint8Array): Promise<string | undefined> {
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"],
    noMatchEncoding: "gb18030",
  });
  return encoding
    ?.toLowerCase()
    .replace(/-sig$/, "")
    .replace(/-(?=[lb]e$)/, "");
}

/** A user's file as text. Undefined where it is no text. */
export async function textOf(bytes: Uint8Array): Promise<string | undefined> {
  const encoding = await encodingOf(bytes);
  return encoding && new TextDecoder(encoding).decode(bytes);
}
