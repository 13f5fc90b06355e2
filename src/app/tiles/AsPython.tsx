import { CodeXml } from "lucide";
import type { ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { asPython } from "../../path/python.ts";
import type { Program } from "../../path/tiles.ts";
import { usualLanguage } from "../../runner/languages.ts";
import { python } from "../../runner/python/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/preferences.ts";
import { hrefTo } from "../links/address.ts";
import { pack } from "../links/program-link.ts";
import { tileText } from "./text.ts";

/** The same program as text, and the way on to Code. A copy with no Python leads to the starter in JavaScript. */
export function AsPython({
  program,
  disks,
}: {
  readonly program: Program;
  readonly disks: number;
}): JSX.Element {
  const text = useText(tileText);
  const code = asPython(program, disks);
  const runs = !python.whyUnavailable?.();
  return (
    <section class="card as-python" aria-label={text.python}>
      <h3 class="caption">{text.python}</h3>
      <pre lang="en">{code.trimEnd()}</pre>
      <a
        class="button"
        href={hrefTo(
          "code",
          runs
            ? { mode: python.id, disks: String(disks), program: pack(code) }
            : { mode: usualLanguage().id },
        )}
      >
        {runs ? text.toCode : text.toJavaScript}
      </a>
    </section>
  );
}

export function PythonButton(props: ComponentProps<typeof AsPython>): JSX.Element {
  const { python: title } = useText(tileText);
  const [isShown, setShown] = useState(false);
  return (
    <>
      <Button icon={CodeXml} label={title} onPress={() => setShown(true)} />
      {isShown && (
        <Dialog title="Python" onClose={() => setShown(false)}>
          <AsPython {...props} />
        </Dialog>
      )}
    </>
  );
}
