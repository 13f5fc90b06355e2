import { spawn } from "node:child_process";
import { vi } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import { findWebKit } from "../../scripts/other-engines.ts";
import { type Driver, type Point, WINDOW } from "./driver.ts";

/** WebKitGTK on a virtual screen, over W3C WebDriver. */
export async function openWebKit(): Promise<Driver> {
  const port = await freePort();
  const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`;
  // In a group of its own, so that the screen, the driver and the browser end together.
  const child = spawn("xvfb-run", ["-a", screen, "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // Without a graphics card, compositing would keep the processor busy.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const pid = child.pid as number;
  const end = (): void => void process.kill(-pid);

  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function start(): Promise<string> {
    await vi.waitFor(() => send("GET", "/status"), 30_000);
    const options = { binary: findWebKit(), args: ["--automation"] };
    const { sessionId } = await send<{ sessionId: string }>("POST", "/session", {
      capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
    });
    await send("POST", `/session/${sessionId}/window/rect`, WINDOW);
    return `/session/${sessionId}`;
  }

  const session = await start().catch((error: unknown) => {
    end();
    throw error;
  });
  const moveTo = ({ x, y }: Point): object => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    pid,
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (expression) =>
      send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    stroke([first, ...rest]) {
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [moveTo(first), down, ...rest.map(moveTo), up];
      return send("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => send<void>("DELETE", session).finally(end),
  };
}
