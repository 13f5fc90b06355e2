import { Download } from "lucide";
import type { JSX } from "preact";
import type { Params } from "../../puzzle/params.ts";
import { usePreferences } from "../../ui/preferences.ts";
import { BrowserButton } from "../BrowserButton.tsx";
import { download } from "../download.ts";
import { HOSTED } from "../hosted.ts";
import { Copyable } from "./Copyable.tsx";
import { shareText } from "./share-text.ts";
import { isLocal } from "./whole-link.ts";

const SCRIPT = "hanoi-tower.js";

interface Props {
  readonly link: string;
  readonly attributes: Params;
}

/** A link to the app, and the same thing as an element for someone's own page. */
export function Embed({ link, attributes }: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = shareText[lang];
  const script = HOSTED && !isLocal() ? new URL(SCRIPT, location.href).href : SCRIPT;
  const written = Object.entries({ ...attributes, lang }).flatMap(([name, value]) =>
    value ? [`${name}="${value}"`] : [],
  );
  const saveScript = async (): Promise<void> =>
    download(SCRIPT, "text/javascript", (await import("virtual:element")).default);

  return (
    <>
      {isLocal() && <p class="complaint small">{text.localOnly}</p>}
      <Copyable label={text.link} value={link} />
      <Copyable
        label={text.snippet}
        value={`<script src="${script}"></script>\n<hanoi-tower ${written.join(" ")}></hanoi-tower>`}
      />
      {script === SCRIPT && <p class="muted small">{text.putBeside(SCRIPT)}</p>}
      <BrowserButton icon={Download} onPress={saveScript}>
        {text.script(SCRIPT)}
      </BrowserButton>
    </>
  );
}
