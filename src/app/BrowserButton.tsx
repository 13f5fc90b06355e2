import type { ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { define } from "../i18n/define.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useText } from "../ui/preferences.ts";

const outsideText = define({
  en: {
    title: "Open in your browser",
    how: "WeChat cannot save files or print. Tap ··· at the top right, and choose “Open in Browser”.",
    apart: "Progress made inside WeChat stays in WeChat.",
  },
  zh: {
    title: "请在浏览器中打开",
    how: "微信里不能保存文件，也不能打印。请点右上角的 ···，选择“在浏览器打开”。",
    apart: "在微信里的进度只保存在微信里，不会带到浏览器。",
  },
});

export const IN_WECHAT = navigator.userAgent.includes("MicroMessenger");

/** A button that saves a file or prints. WeChat ignores both without a word, so there it says the way out. */
export function BrowserButton(props: ComponentProps<typeof Button>): JSX.Element {
  const text = useText(outsideText);
  const [explaining, setExplaining] = useState(false);

  return (
    <>
      <Button {...props} onPress={IN_WECHAT ? () => setExplaining(true) : props.onPress} />
      {explaining && (
        <Dialog title={text.title} onClose={() => setExplaining(false)}>
          <p>{text.how}</p>
          <p class="muted">{text.apart}</p>
        </Dialog>
      )}
    </>
  );
}
