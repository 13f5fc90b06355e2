/** What the service worker knows of the build that it belongs to. Paths are relative to the app's folder. */
export interface Build {
  readonly version: string;
  /** The SHA-256 of each file that the app needs, in hex. The page is not among them, since hosts add to it. */
  readonly digests: Readonly<Record<string, string>>;
  /** The files that the page itself asks for. */
  readonly linked: readonly string[];
}

export const PAGE = "index.html";

/** The built files that a page names. Their names change with their content, so they say whose page it is. */
export const linkedIn = (html: string): string[] => html.match(/assets\/[\w.-]+\.(?:js|css)\b/g) ?? [];

/** Whether a page has the element that the app is drawn in. A sign-in page, or one that is cut short, has none. */
export const hasRoot = (html: string): boolean => /\bid=["']?app["' >]/.test(html);

export async function digestOf(data: BufferSource): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
