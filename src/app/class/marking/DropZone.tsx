import { FileUp, FolderOpen } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { obstacleText } from "../../../i18n/obstacles.ts";
import { LANGUAGES } from "../../../runner/languages.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { useText } from "../../../ui/preferences.ts";
import { useFileDrop } from "../../../ui/useFileDrop.ts";
import { chosenFiles, droppedFiles } from "./dropped.ts";
import type { Given } from "./intake.ts";
import { markingText } from "./text.ts";

interface Props {
  /** Nothing has been given yet. */
  readonly isFirst: boolean;
  readonly onFiles: (files: Promise<readonly Given[]>) => void;
  /** Another way to give work. */
  readonly children: ComponentChildren;
}

export function DropZone({ isFirst, onFiles, children }: Props): JSX.Element {
  const text = useText(markingText);
  const obstacles = useText(obstacleText);
  const unavailable = LANGUAGES.map((language) => language.whyUnavailable?.()).find(
    (why) => why && why !== "low-memory",
  );
  const input = useRef<HTMLInputElement>(null);
  const isOver = useFileDrop((dropped) => onFiles(droppedFiles(dropped)));

  function choose(folder: boolean): void {
    input.current?.toggleAttribute("webkitdirectory", folder);
    input.current?.click();
  }

  return (
    <div class={classes("drop-zone", isOver && "over", isFirst && "first")}>
      {isFirst && <h3>{text.invite}</h3>}
      {isFirst && <p>{text.kinds}</p>}
      {isFirst && unavailable && <p class="complaint small">{obstacles[unavailable]}</p>}
      <div class="row wrap">
        <Button primary={isFirst} icon={FileUp} onPress={() => choose(false)}>
          {text.chooseFiles}
        </Button>
        <Button icon={FolderOpen} onPress={() => choose(true)}>
          {text.chooseFolder}
        </Button>
        {children}
      </div>
      {isFirst && <p class="small muted">{text.limits}</p>}
      <input
        ref={input}
        type="file"
        name="work"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles(Promise.resolve(chosenFiles(currentTarget.files)));
          // Else choosing the same files again, after fixing them, would be no change.
          currentTarget.value = "";
          currentTarget.removeAttribute("webkitdirectory");
        }}
      />
    </div>
  );
}
