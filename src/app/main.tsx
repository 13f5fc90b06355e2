import "../ui/tokens.css";
import "../ui/controls.css";
import "../board/board.css";

import "./shell/shell.css";
import "../ui/parts.css";
import "../ui/layout/stage.css";
import { render } from "preact";
import { guardDoubleTaps } from "../ui/double-tap.ts";
import { App } from "./shell/App.tsx";
import { keepForOffline } from "./shell/offline.ts";

guardDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);

// The first screen comes first.
addEventListener("load", keepForOffline);
