import { serveEngine } from "../worker-loop.ts";
import { bootQuickJs } from "./engine.ts";

serveEngine(async (files) => bootQuickJs(await (files["quickjs.wasm"] as Blob).arrayBuffer()));
