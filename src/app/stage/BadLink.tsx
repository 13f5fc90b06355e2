import type { JSX } from "preact";
import type { LinkError } from "../../game/link.ts";
import { linkErrorText } from "../../messages/link.ts";
import { shellText } from "../../messages/shell.ts";
import { useText } from "../../ui/preferences.ts";
import { hrefTo } from "../address.ts";

export function BadLink({
  error,
  route = "play",
}: {
  readonly error: LinkError;
  readonly route?: string;
}): JSX.Element {
  const text = useText(shellText);
  const explain = useText(linkErrorText);
  return (
    <div class="interlude">
      <h2>{text.badLink}</h2>
      <p role="alert">{explain(error)}</p>
      <a class="button primary" href={hrefTo(route, route === "play" ? { disks: "3" } : {})}>
        {text.openDefault}
      </a>
    </div>
  );
}
