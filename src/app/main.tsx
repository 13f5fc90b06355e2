import "../ui/tokens.css";
import "../ui/controls.css";
import "../board/board.css";
import "./shell/shell.css";
import "./stage/stage.css";
import { render } from "preact";
import { App } from "./shell/App.tsx";

render(<App />, document.getElementById("app") as HTMLElement);
