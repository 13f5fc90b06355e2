import viewer from "virtual:viewer";
import { packRun, type RunToSave } from "./saved-run.ts";

/** One file with a run and its viewer. It asks nothing of any host, and the browser holds it to that. */
export const pageOf = (run: RunToSave): string => `<!doctype html>
<html lang="${run.lang}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hanoi Lab</title>
<main data-run="${packRun(run)}"></main>
<${"script"}>${viewer.replace(/<(?=\/script|!--)/gi, "\\x3c")}</${"script"}>
</html>
`;
