import { serveEngine } from "../engine.ts";
import { bootQuickJs } from "./engine.ts";

serveEngine((supplies) => bootQuickJs(supplies["quickjs.wasm"] as ArrayBuffer));
