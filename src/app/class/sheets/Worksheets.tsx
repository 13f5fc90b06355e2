import "./sheets.css";
import { Printer, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { typedNumber } from "../../../core/puzzle.ts";
import { choiceFrom, type Link, type Params } from "../../../game/link.ts";
import { sheetText } from "../../../messages/sheets.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choices } from "../../../ui/Choices.tsx";
import { useText } from "../../../ui/preferences.ts";
import { go, mirror } from "../../address.ts";
import { BadLink } from "../../stage/BadLink.tsx";
import { Pages } from "./Pages.tsx";

const PAPERS = ["a4", "letter"] as const;
const VERSIONS = ["sheet", "key"] as const;
const LARGEST_SEED = 999_999_999;

const newSeed = (): number => 1000 + Math.floor(Math.random() * 9000);

export function Worksheets({ link: { params } }: { readonly link: Link }): JSX.Element {
  const text = useText(sheetText);
  const seed = useMemo(() => typedNumber(params.seed) ?? newSeed(), [params]);
  const [paper, version] = [choiceFrom(params, "paper", PAPERS), choiceFrom(params, "version", VERSIONS)];
  const address: Params = {
    mode: "sheets",
    seed: String(seed),
    paper: params.paper,
    version: params.version,
  };
  useLayoutEffect(() => mirror("class", address));

  if (typeof seed === "string" || seed > LARGEST_SEED)
    return <BadLink route="class" error={{ code: "bad-seed", value: String(seed), max: LARGEST_SEED }} />;
  if (!paper.ok) return <BadLink route="class" error={paper.error} />;
  if (!version.ok) return <BadLink route="class" error={version.error} />;
  const change = (changed: Params): void => go("class", { ...address, ...changed });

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
        <Button icon={Shuffle} onPress={() => change({ seed: String(newSeed()) })}>
          {text.another}
        </Button>
        <Button primary icon={Printer} onPress={() => print()}>
          {text.print}
        </Button>
      </div>
      <style>{`@page { size: ${paper.value ?? "a4"}; margin: 12mm }`}</style>
      <Pages seed={seed} answers={version.value === "key"} />
    </>
  );
}
