import { serveEngine } from "../engine.ts";
import { keptFiles } from "../kept-files.ts";
import { bootNative, headerName } from "./engine.ts";
import { RESOURCES } from "./names.ts";

// The precompiled header takes many seconds to make, so it is kept for the next visit.
const kept = keptFiles("hanoi-lab-header");

serveEngine(async (supplies) => {
  const name = `${location.origin}/${headerName((supplies[RESOURCES] as ArrayBuffer).byteLength)}`;
  const header = supplies.header ?? (await kept.read(name));
  return bootNative({ ...supplies, ...(header && { header }) }, (made) =>
    kept.write(name, made).then(() => kept.keepOnly([name])),
  );
});
