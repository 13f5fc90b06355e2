import { strToU8, zipSync } from "fflate";
import { Download } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { filesOf, type ProgramBody } from "../../../tasks/custom/judge-files.ts";
import { asProgram } from "../../../tasks/custom/plain-tests.ts";
import { printTask, type TaskSpec } from "../../../tasks/custom/spec.ts";
import { useText } from "../../../ui/preferences.ts";
import { Tick } from "../../../ui/Tick.tsx";
import { BrowserButton } from "../../BrowserButton.tsx";
import { asFileName, download } from "../../download.ts";
import { hrefTo } from "../../links/address.ts";
import { Copyable } from "../../links/Copyable.tsx";
import { shareText } from "../../links/share-text.ts";
import { isLocal, wholeLink } from "../../links/whole-link.ts";
import { save } from "../../storage.ts";
import { sharedLink } from "../../tasks/linked.ts";
import { localLink } from "../../tasks/local-link.ts";
import { taskOf } from "../../tasks/saved.ts";
import { type SavedTask, taskSlot } from "../../tasks/saves.ts";
import { QrCode } from "../QrCode.tsx";
import { setTaskText } from "./text.ts";

/** A denser code is more than a phone can read from a screen. */
const LONGEST_QR = 1500;

const zipOf = (tests: ProgramBody): BlobPart =>
  zipSync(Object.fromEntries(filesOf(tests).map(({ path, text }) => [path, strToU8(text)]))) as BlobPart;

export function GiveOut({ saved }: { readonly saved: SavedTask }): JSX.Element {
  const [text, share] = [useText(setTaskText).give, useText(shareText)];
  const task = taskOf(saved);
  const { id, title, solution } = saved.task;
  const [params, mode] = [sharedLink(task), solution?.language];
  const link = params && wholeLink("code", { task: params.task, mode, ...params });
  const qr = useMemo(
    () => link && link.length <= LONGEST_QR && <QrCode text={link} label={text.qr} />,
    [link, text],
  );
  const tests = useMemo(() => asProgram(saved.task), [saved]);
  const name = asFileName(title);

  return (
    <section class="card stack give-out" aria-label={text.title}>
      <h3>{text.title}</h3>
      {solution && (
        <Tick
          label={text.withSolution}
          isOn={!saved.keepsSolution}
          onChange={(isOn) => save(taskSlot(id), (now) => now && { ...now, keepsSolution: !isOn })}
        />
      )}
      {link && isLocal() && <p class="complaint small">{share.localOnly}</p>}
      {link && <Copyable label={share.link} value={link} />}
      {qr || <p class="small muted">{link ? text.noQr : text.noLink}</p>}
      <div class="row wrap">
        <BrowserButton
          primary={!link}
          icon={Download}
          onPress={() => download(`${name}.task.json`, "application/json", printTask(task.spec as TaskSpec))}
        >
          {text.file}
        </BrowserButton>
        {tests && (
          <BrowserButton
            icon={Download}
            onPress={() => download(`${name}-tests.zip`, "application/zip", zipOf(tests))}
          >
            {text.tests}
          </BrowserButton>
        )}
        <a class="button" href={hrefTo("code", { ...localLink(task), mode })}>
          {text.tryIt}
        </a>
        <a class="button" href={hrefTo("class", { mode: "marking", ...localLink(task) })}>
          {text.mark}
        </a>
      </div>
    </section>
  );
}
