import { FolderOpen } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button.tsx";

interface Props {
  readonly label: string;
  /** That of its input. */
  readonly name?: string;
  readonly primary?: boolean;
  /** It takes one file, or several. */
  readonly onFile?: (file: File) => void;
  readonly onFiles?: (files: readonly File[]) => void;
}

/** The native file input words itself in the browser's language, so a button of ours stands in for it. */
export function FileButton({ label, name, primary, onFile, onFiles }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button primary={primary} icon={FolderOpen} onPress={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        name={name}
        multiple={onFiles !== undefined}
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files[0]) {
            onFile?.(files[0]);
            onFiles?.(files);
          }
          // Else choosing the same file again, after fixing it, would be no change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
