import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadText } from "../../i18n/obstacles.ts";
import type { Language } from "../../runner/language.ts";
import { needsDownload } from "../../runner/sandbox.ts";
import { useText } from "../../ui/preferences.ts";

interface Props {
  readonly language: Language;
  /** It looks again when this changes. */
  readonly after?: unknown;
}

/** Says how large a compiler is, for as long as using it would download it. */
export function DownloadNote({ language, after }: Props): JSX.Element | null {
  const text = useText(downloadText);
  const [isKept, setKept] = useState(false);
  const size = language.whyUnavailable?.() ? undefined : language.download;
  useEffect(() => {
    if (size) needsDownload(language).then((needs) => setKept(!needs));
  }, [language, after]);
  return size && !isKept ? <p class="small muted download-note">{text.first(size.megabytes)}</p> : null;
}
