import type { JSX } from "preact";
import { paramErrorText } from "../../i18n/params.ts";
import type { ParamError } from "../../puzzle/params.ts";
import { useText } from "../../ui/preferences.ts";
import { hrefTo } from "./address.ts";
import { linkText } from "./text.ts";

export function BadLink({
  error,
  route = "play",
}: {
  /** A cause that only one screen knows comes in its own words. */
  readonly error: ParamError | string;
  readonly route?: string;
}): JSX.Element {
  const text = useText(linkText);
  const explain = useText(paramErrorText);
  return (
    <div class="interlude">
      <h2>{text.badLink}</h2>
      <p role="alert">{typeof error === "string" ? error : explain(error)}</p>
      <a class="button primary" href={hrefTo(route, route === "play" ? { disks: "3" } : {})}>
        {route === "code" || route === "learn" ? text.goOn : text.openDefault}
      </a>
    </div>
  );
}
