/** Hands the user a file made here. */
export function download(name: string, type: string, content: BlobPart): void {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(new Blob([content], { type })),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A user's words as a part of a file's name. */
export const asFileName = (words: string): string =>
  [...words.replace(/[^\p{L}\p{M}\p{N}\p{So}]+/gu, "_")].slice(0, 40).join("");
