import type { Params } from "../../puzzle/params.ts";
import { printLink } from "./link.ts";

/** Whether this page's links work only on this computer. */
export const isLocal = (): boolean =>
  location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** A link that works from outside the app. */
export const wholeLink = (route: string, params: Params): string =>
  new URL(printLink({ route, params }), location.href).href;
