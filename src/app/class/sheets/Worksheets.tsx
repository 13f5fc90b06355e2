import "./sheets.css";
import { Printer, Shuffle } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Params } from "../../../puzzle/params.ts";
import { typedNumber } from "../../../puzzle/puzzle.ts";
import { choiceFrom } from "../../../puzzle/view-params.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choices } from "../../../ui/Choices.tsx";
import { NumberField } from "../../../ui/NumberField.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { BrowserButton } from "../../BrowserButton.tsx";
import { go, mirror, remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { Pages } from "./Pages.tsx";
import { newSeed } from "./puzzles.ts";
import { sheetText } from "./text.ts";

const PAPERS = ["a4", "letter"] as const;
const VERSIONS = ["sheet", "key"] as const;
const LARGEST_SEED = 999_999_999;

export function Worksheets({ link: { params } }: { readonly link: Link }): JSX.Element {
  const { lang } = usePreferences();
  const text = sheetText[lang];
  const seed = useMemo(() => typedNumber(params.seed) ?? newSeed(), [params]);
  const [paper, version] = [choiceFrom(params, "paper", PAPERS), choiceFrom(params, "version", VERSIONS)];
  const [mistyped, setMistyped] = useState<string | undefined>(undefined);
  const address: Params = {
    mode: "sheets",
    seed: String(seed),
    paper: params.paper,
    version: params.version,
  };
  useLayoutEffect(() => {
    // Whoever opens the link must get the same sheet, in the same language.
    mirror("class", { ...address, lang });
    if (typeof seed === "number" && seed <= LARGEST_SEED && paper.ok && version.ok)
      remember("class", address);
  }, [params, lang]);

  if (typeof seed === "string" || seed > LARGEST_SEED)
    return <BadLink route="class" error={text.badSeed(seed, LARGEST_SEED)} />;
  if (!paper.ok) return <BadLink route="class" error={paper.error} />;
  if (!version.ok) return <BadLink route="class" error={version.error} />;
  function change(changed: Params): void {
    setMistyped(undefined);
    go("class", { ...address, ...changed });
  }

  function open(typed: string): void {
    const number = typedNumber(typed);
    if (typeof number === "number" && number <= LARGEST_SEED) change({ seed: String(number) });
    else setMistyped(typed);
  }

  return (
    <>
      <div class="row wrap sheet-options">
        <Choices
          label={text.version}
          options={VERSIONS}
          value={version.value ?? "sheet"}
          name={(option) => text.versions[option]}
          onChoose={(option) => change({ version: option })}
        />
        <Choices
          label={text.paper}
          options={PAPERS}
          value={paper.value ?? "a4"}
          name={(option) => text.papers[option]}
          onChoose={(option) => change({ paper: option })}
        />
        <div class="row">
          <span aria-hidden="true">{text.sheet}</span>
          <NumberField label={text.sheet} value={String(seed)} digits={9} onCommit={open} />
        </div>
        <Button icon={Shuffle} onPress={() => change({ seed: String(newSeed()) })}>
          {text.another}
        </Button>
        <BrowserButton primary icon={Printer} onPress={() => print()}>
          {text.print}
        </BrowserButton>
        {mistyped !== undefined && (
          <p class="complaint" role="alert">
            {text.badSeed(mistyped, LARGEST_SEED)}
          </p>
        )}
      </div>
      <style>{`@page { size: ${paper.value ?? "a4"}; margin: 12mm }`}</style>
      <Pages seed={seed} answers={version.value === "key"} />
    </>
  );
}
