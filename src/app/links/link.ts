import type { Params } from "../../puzzle/params.ts";

/** An address split into its parts. Each screen checks the parameters that it uses. */
export interface Link {
  readonly route: string;
  readonly params: Params;
  /** It was followed just now, and not come back to by a reload, Back or a button of ours. */
  readonly followed?: boolean;
}

export function parseLink(hash: string): Link {
  const [path = "", ...query] = hash.split("?");
  const params: Record<string, string> = {};
  new URLSearchParams(query.join("?")).forEach((value, name) => {
    params[name] = value;
  });
  return { route: path.replace(/^#?\/?/, "").replace(/\/$/, "") || "play", params };
}

export function printLink({ route, params }: Link): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value !== undefined) query.set(name, value);
  return `#/${route}${String(query) ? `?${query}` : ""}`;
}
