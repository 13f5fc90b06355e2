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

/** Stands in for the service worker of version 0.1.0: the same cache and keys, and any page is stored unchecked. */
function workboxLike(files) {
  const { scope } = self.registration;
  const opened = () => caches.open(`workbox-precache-v2-${scope}`);
  const keyOf = ({ url, revision }) => `${scope}${url}?__WB_REVISION__=${revision}`;

  async function install() {
    const cache = await opened();
    for (const file of files)
      if (!(await cache.match(keyOf(file))))
        await cache.put(keyOf(file), await fetch(file.url, { integrity: file.integrity, cache: "reload" }));
  }
  async function activate() {
    const cache = await opened();
    for (const key of await cache.keys())
      if (!files.some((file) => keyOf(file) === key.url)) await cache.delete(key);
    await self.clients.claim();
  }
  self.addEventListener("install", (event) => event.waitUntil(install()));
  self.addEventListener("activate", (event) => event.waitUntil(activate()));
  self.addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && self.skipWaiting());
  self.addEventListener("fetch", (event) => {
    const path = event.request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
    const file = files.find(({ url }) => url === path);
    if (file)
      event.respondWith(
        opened().then(async (cache) => (await cache.match(keyOf(file))) ?? fetch(event.request)),
      );
  });
}

/** The same, with such a service worker. */
export async function deployWithWorkbox(folder, release) {
  await deploy(folder, release);
  const files = pathsIn(folder).map((url) => {
    const digest = createHash("sha256")
      .update(readFileSync(`${folder}/${url}`))
      .digest();
    const integrity = url === "index.html" ? undefined : `sha256-${digest.toString("base64")}`;
    return { url, revision: digest.toString("hex", 0, 4), integrity };
  });
  writeFileSync(`${folder}/sw.js`, `(${workboxLike})(${JSON.stringify(files)});`);
}
