import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { useText } from "./preferences.ts";
import { uiText } from "./text.ts";

/** A component whose code is fetched when it is first shown. An `extra` says nothing until it is there. */
export function onDemand<P extends object>(
  fetchView: () => Promise<ComponentType<P>>,
  extra = false,
): ComponentType<P> {
  let View: ComponentType<P> | undefined;
  // An extra must not delay the paint of the tap that brings it.
  const useStart = extra ? useEffect : useLayoutEffect;
  return function OnDemand(props: P): JSX.Element | null {
    const text = useText(uiText);
    const [state, setState] = useState<"loading" | "ready" | "failed">("loading");
    useStart(() => {
      if (View) return;
      fetchView().then(
        (fetched) => {
          View = fetched;
          setState("ready");
        },
        () => setState("failed"),
      );
    }, []);

    if (View) return <View {...props} />;
    if (extra) return null;
    return (
      <div class="interlude">
        <p role="status">{state === "failed" ? text.loadFailed : text.loading}</p>
        {/* Browsers remember a failed import, so only a reload tries again. */}
        {state === "failed" && (
          <Button primary onPress={() => location.reload()}>
            {text.retry}
          </Button>
        )}
      </div>
    );
  };
}
