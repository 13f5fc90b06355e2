import { X } from "lucide-preact";
import type { JSX } from "preact";
import { shellText } from "../../messages/shell.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { dismissTrouble, useTrouble } from "../storage.ts";

export function Notices(): JSX.Element | null {
  const text = useText(shellText);
  const trouble = useTrouble();
  if (!trouble) return null;
  return (
    <div class="notice" role="alert">
      <p>{text.trouble[trouble]}</p>
      <Button icon={X} label={text.close} onPress={dismissTrouble} />
    </div>
  );
}
