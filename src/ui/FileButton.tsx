import { FolderOpen } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button.tsx";

/** The native file input words itself in the browser's language, so a button of ours stands in for it. */
export function FileButton({
  label,
  onFile,
}: {
  readonly label: string;
  readonly onFile: (file: File) => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderOpen} onPress={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Else choosing the same file again, after fixing it, would be no change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
