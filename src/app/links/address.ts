import { type ReadonlySignal, signal } from "@preact/signals";
import { langOf } from "../../i18n/lang.ts";
import type { Params } from "../../puzzle/params.ts";
import { type Link, parseLink, printLink } from "./link.ts";

const arrived = signal(parseLink(location.hash));

function arrive(): void {
  arrived.value = parseLink(location.hash);
  scrollTo(0, 0);
}
addEventListener("hashchange", arrive);

/** The link that the user last followed. It is a new object on each arrival, also at the same address. */
export const currentLink: ReadonlySignal<Link> = arrived;

/** A language that came by link stays in the links that follow. */
export function hrefTo(route: string, params: Params = {}): string {
  return printLink({ route, params: { lang: langOf(arrived.value.params.lang), ...params } });
}

/** Opens another puzzle or screen, as a step that Back undoes. */
export function go(route: string, params: Params = {}): void {
  const href = hrefTo(route, params);
  if (href !== location.hash) history.pushState(null, "", href);
  arrive();
}

/** Keeps the address in step with what a screen shows, without opening anything. */
export function mirror(route: string, params: Params): void {
  const href = hrefTo(route, params);
  try {
    if (href !== location.hash) history.replaceState(null, "", href);
  } catch {
    // Safari allows only so many changes in a row, as in a slider's drag; the next one catches up.
  }
}

/** Drops the link's language, so that the user's own choice counts again. */
export function dropLinkLanguage(): void {
  const { route, params } = parseLink(location.hash);
  if (params.lang === undefined) return;
  history.replaceState(null, "", printLink({ route, params: { ...params, lang: undefined } }));
  arrive();
}
