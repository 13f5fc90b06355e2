import { readdirSync, readFileSync } from "node:fs";
import { customPinyin, pinyin as read } from "pinyin-pro";
import type { Plugin } from "vite";
import { HAN_RUN, type Readings } from "../../src/app/reading/pinyin.ts";

const MODULE = "virtual:pinyin";

/** Where the sentences of the trail and the studio are written. */
const FOLDERS = ["src/app/learn", "src/app/stops", "src/app/studio", "src/app/tiles", "src/views/figures"];
const FILES = ["src/i18n/puzzle.ts"];

/** Words that the dictionary reads otherwise than our sentences mean them. */
const MENDED: Readonly<Record<string, string>> = {
  只: "zhǐ",
  这只: "zhè zhī",
  得: "de",
  得先: "děi xiān",
  得给: "děi gěi",
  种好: "zhòng hǎo",
  种下: "zhòng xià",
  种到: "zhòng dào",
  长成: "zhǎng chéng",
  数一数: "shǔ yi shǔ",
  待在: "dāi zài",
  大一号: "dà yí hào",
  碟子: "dié zi",
  东西: "dōng xi",
  漂亮: "piào liang",
  和尚: "hé shang",
  告诉: "gào su",
  时候: "shí hou",
};

export function readings(): Readings {
  customPinyin(MENDED);
  const texts = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith("text.ts"))
      .map((file) => `${folder}/${file}`),
  );
  const source = [...texts, ...FILES].map((file) => readFileSync(file, "utf8")).join("\n");
  const all = [...new Set(source.split(HAN_RUN).filter((_, index) => index % 2 === 1))].sort();
  const usual = Object.fromEntries(
    [...new Set(all.join(""))].map((character) => [character, read(character)]),
  );
  const runs = all.map((run) => [run, read(run)] as const);
  return {
    usual,
    runs: Object.fromEntries(
      runs.filter(([run, own]) => own !== [...run].map((one) => usual[one]).join(" ")),
    ),
  };
}

/** Gives the app the readings of its own sentences, so that no dictionary is shipped. */
export const pinyin = (): Plugin => ({
  name: "pinyin",
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(readings())}` : undefined),
});
