import "../ui/tokens.css";
import "../ui/controls.css";
import "../board/board.css";
import "./shell/shell.css";
import "./stage/parts.css";
import "./stage/stage.css";
import "./stage/sheet.css";
import { render } from "preact";
import { keepForOffline } from "./offline.ts";
import { App } from "./shell/App.tsx";

render(<App />, document.getElementById("app") as HTMLElement);

// Without a service worker the app still works, only not offline.
addEventListener("load", () => keepForOffline().catch(() => {}));
