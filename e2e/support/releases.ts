// Releases of the app for tests of updates, made from the one build that there is.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { writeServiceWorker } from "../../scripts/plugins/offline.ts";

const pathsIn = (folder) => [
  "index.html",
  ...readdirSync(`${folder}/assets`).map((name) => `assets/${name}`),
];

/** Replaces what is in a folder. Every script of the release has its name, and its page sets `window.release`. */
export async function deploy(folder, release) {
  rmSync(folder, { recursive: true, force: true });
  cpSync("dist/app", folder, { recursive: true, filter: (path) => !path.startsWith("dist/app/python") });
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, `$1-${release}.js`);
  for (const path of pathsIn(folder).filter((one) => /\.(js|html)$/.test(one))) {
    const mark = path.startsWith("assets/index-") ? `\nwindow.release = "${release}";` : "";
    writeFileSync(`${folder}/${path}`, renamed(readFileSync(`${folder}/${path}`, "utf8")) + mark);
    renameSync(`${folder}/${path}`, `${folder}/${renamed(path)}`);
  }
  await writeServiceWorker(folder);
}

/** The same, with the service worker of version 0.1.0. */
export async function deployWithWorkbox(folder, release) {
  await deploy(folder, release);
  const files = pathsIn(folder).map((url) => {
    const digest = createHash("sha256")
      .update(readFileSync(`${folder}/${url}`))
      .digest();
    const integrity = url === "index.html" ? undefined : `sha256-${digest.toString("base64")}`;
    return { url, revision: digest.toString("hex", 0, 4), integrity };
  });
  const worker = readFileSync("fixtures/service-worker-0.1.0.js", "utf8");
  writeFileSync(`${folder}/sw.js`, worker.replace("self.__FILES__", JSON.stringify(files)));
}
