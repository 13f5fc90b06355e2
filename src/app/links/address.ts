import { langOf } from "../../i18n/lang.ts";
import type { Params } from "../../puzzle/params.ts";
import { type ReadonlySignal, signal } from "../signals.ts";
import { learner } from "../storage.ts";
import { forThisVisit } from "../visit.ts";
import { type Link, parseLink, printLink } from "./link.ts";

/** The state of a history entry that the app has shown. */
const SEEN = "seen";
let shownHash = "";

function replace(href: string): void {
  try {
    history.replaceState(SEEN, "", href);
  } catch {
    // Safari allows only so many changes in a row, as in a slider's drag; the next one catches up.
  }
  shownHash = location.hash;
}

function here(again = false): Link {
  const followed = again || history.state !== SEEN;
  replace(location.href);
  return { ...parseLink(location.hash), followed };
}

const arrived = signal(here());
const asked = signal(arrived.peek().params.lang);
const places = forThisVisit<Readonly<Record<string, Params>>>("places", {});

function arrive(again = false): void {
  const link = here(again);
  arrived.value = link;
  // Back must not undo a choice of language that was made since.
  if (link.followed) asked.value = link.params.lang;
  scrollTo(0, 0);
}
addEventListener("hashchange", () => arrive());
// A link to the very address that is shown changes no hash.
addEventListener("popstate", () => location.hash === shownHash && arrive(true));

/** The link that the user last followed. It is a new object on each arrival, also at the same address. */
export const currentLink: ReadonlySignal<Link> = arrived;
/** The language that came by link, unchecked. */
export const linkLanguage: ReadonlySignal<string | undefined> = asked;

/** A language that came by link stays in the links that follow. */
export function hrefTo(route: string, params: Params = {}): string {
  return printLink({ route, params: { lang: langOf(asked.value), ...params } });
}

const placeName = (route: string, mode = ""): string => `${learner.value?.id} ${route} ${mode}`;

/** The link back to where a screen, or one of its modes, was left on this visit. */
export const hrefBackTo = (route: string, mode?: string): string =>
  hrefTo(route, places.value[placeName(route, mode)] ?? { mode });

export function remember(route: string, params: Params): void {
  places.value = { ...places.peek(), [placeName(route)]: params, [placeName(route, params.mode)]: params };
}

/** Opens another puzzle or screen, as a step that Back undoes. */
export function go(route: string, params: Params = {}): void {
  const href = hrefTo(route, params);
  if (href !== location.hash) history.pushState(SEEN, "", href);
  arrive();
}

/** Keeps the address in step with what a screen shows, without opening anything. */
export function mirror(route: string, params: Params): void {
  const href = hrefTo(route, params);
  if (href !== location.hash) replace(href);
}

/** Drops the link's language, so that the user's own choice counts again. The screen stays as it is. */
export function dropLinkLanguage(): void {
  const { route, params } = parseLink(location.hash);
  asked.value = undefined;
  if (params.lang !== undefined) replace(printLink({ route, params: { ...params, lang: undefined } }));
}
