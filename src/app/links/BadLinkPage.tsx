import type { JSX } from "preact";
import type { Messages } from "../../i18n/define.ts";
import { paramErrorText } from "../../i18n/params.ts";
import type { ParamError } from "../../puzzle/params.ts";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { hrefTo } from "./address.ts";
import { linkText } from "./text.ts";

interface Props {
  /** A cause that only one screen knows comes in its own words. */
  readonly error:
    | ParamError
    | string
    | { readonly says: Messages<string> }
    | { readonly code: "bad-route"; readonly value: string };
  readonly route?: string;
}

export function BadLinkPage({ error, route = "play" }: Props): JSX.Element {
  const text = useText(linkText);
  const { lang } = usePreferences();
  const explain = useText(paramErrorText);
  return (
    <div class="interlude">
      <h2>{text.badLink}</h2>
      <p role="alert">
        {typeof error === "string"
          ? error
          : "says" in error
            ? error.says[lang]
            : error.code === "bad-route"
              ? text.badRoute(error.value)
              : explain(error)}
      </p>
      <a class="button primary" href={hrefTo(route, route === "play" ? { disks: "3" } : {})}>
        {route === "code" || route === "learn" ? text.goOn : text.openDefault}
      </a>
    </div>
  );
}
