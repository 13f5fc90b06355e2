// An update is taken whole or not at all, and a broken copy mends itself.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { test as base, board, expect, expectPosition, LONG, playMoves, press } from "./support/app.ts";
import { host } from "./support/host.ts";
import { deploy, deployWithWorkbox } from "./support/releases.ts";

/** Tests that go from one release to another are run by `npm run test:long`. */
const SIGN_IN = '<!doctype html><div id="app"><h1>Sign in to the school network</h1></div>';
const ENTRY = /assets\/index-.*\.js/;
const WATCH = /assets\/WatchScreen-.*\.js/;

const test = base.extend({
  site: async ({ page: _ }, use, info) => {
    const folder = info.outputPath("site");
    const site = await host(folder, "/school/");
    await use(Object.assign(site, { folder }));
    site.close();
  },
});
test.use({ serviceWorkers: "allow" });

const read = (site, path) => readFileSync(`${site.folder}/${path}`, "utf8");
const write = (site, path, text) => writeFileSync(`${site.folder}/${path}`, text);
const assetOf = (site, pattern) =>
  readdirSync(`${site.folder}/assets`)
    .map((name) => `assets/${name}`)
    .find((path) => pattern.test(path));

function setOffline(site, isOffline) {
  site.intercept = (request) => isOffline && request.socket.destroy();
}

/** Has the browser look for a service worker, and gives the state in which a new one comes to rest. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register("sw.js");
    if (!registration.installing) await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing")
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker?.state;
  });

/** A first visit, which leaves a game in localStorage and a database in IndexedDB. */
async function visit(page, site) {
  await page.goto(`${site.url}#/play?disks=4`);
  await page.waitForFunction("navigator.serviceWorker.controller?.state === 'activated'");
  await playMoves(page, "AC");
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("saves", 7).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
}

async function expectOpen(page, release) {
  await expectPosition(page, "CAAA");
  expect(await page.evaluate("window.release")).toBe(release);
  expect(await page.evaluate("indexedDB.databases()")).toContainEqual({ name: "saves", version: 7 });
}

async function expectWholeOffline(page, site, release) {
  setOffline(site, true);
  await page.reload();
  await expectOpen(page, release);
  await page.getByRole("link", { name: "Watch", exact: true }).click();
  await expect(page.getByText("Call tree").first()).toBeVisible();
  await page.goBack();
  setOffline(site, false);
}

async function takeUpdate(page) {
  await expect(page.getByRole("alert")).toContainText("new version");
  await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
}

/** Opens the app in a new tab once no other is left, which lets a waiting update in. */
async function reopen(page, site) {
  const context = page.context();
  await page.goto("about:blank");
  const next = await context.newPage();
  await page.close();
  await next.goto(`${site.url}#/play?disks=4`);
  return next;
}

/** Puts a text in the place of the stored files that match, or with none, evicts them. */
const spoil = (page, pattern, text?) =>
  page.evaluate(
    async ([source, wrong]) => {
      let count = 0;
      for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of (await cache.keys()).filter(({ url }) => new RegExp(source).test(url))) {
          await (wrong ? cache.put(key, new Response(wrong)) : cache.delete(key));
          count++;
        }
      }
      if (count === 0) throw new Error(`Nothing is stored for ${source}`);
    },
    [pattern.source, text],
  );

const BAD_DEPLOYS = {
  "the old page": (site, oldPage) => write(site, "index.html", oldPage),
  "a sign-in page": (site) => write(site, "index.html", SIGN_IN),
  "half of the page": (site) => write(site, "index.html", read(site, "index.html").split("<body")[0]),
  "not all of the files": (site) => rmSync(`${site.folder}/${assetOf(site, WATCH)}`),
};

for (const [name, spoilHost] of Object.entries(BAD_DEPLOYS))
  test(
    `a host with the new service worker and ${name} changes nothing until it is whole`,
    LONG,
    async ({ page: first, site }) => {
      await deploy(site.folder, "one");
      await visit(first, site);
      const oldPage = read(site, "index.html");
      await deploy(site.folder, "two");
      spoilHost(site, oldPage);
      expect(await lookForUpdate(first)).toBe("redundant");
      await expect(first.getByRole("alert")).toHaveCount(0);
      const page = await reopen(first, site);
      await expectWholeOffline(page, site, "one");

      await deploy(site.folder, "two");
      await lookForUpdate(page);
      await takeUpdate(page);
      await expectWholeOffline(page, site, "two");
      expect(await page.evaluate("caches.keys()")).toHaveLength(1);
    },
  );

test("an old service worker does not store a new page", LONG, async ({ page, site }) => {
  await deploy(site.folder, "two");
  const newer = readdirSync(site.folder, { recursive: true })
    .filter((path) => /index\.html|assets./.test(path))
    .map((path) => [path, readFileSync(`${site.folder}/${path}`)]);
  await deploy(site.folder, "one");
  for (const [path, data] of newer) write(site, path, data);
  await page.goto(`${site.url}licences.txt`);
  expect(await lookForUpdate(page)).toBe("redundant");

  await deploy(site.folder, "two");
  await visit(page, site);
  await expectWholeOffline(page, site, "two");
});

test(
  "an update gets past a cache that holds the old page, and keeps what the host adds",
  LONG,
  async ({ page, site }) => {
    await deploy(site.folder, "one");
    await visit(page, site);
    const oldPage = read(site, "index.html");
    await deploy(site.folder, "two");
    write(site, "index.html", read(site, "index.html").replace("</body>", "<p>Our school</p></body>"));
    site.intercept = ({ url }, response) => {
      if (url === "/index.html") return response.end(oldPage);
      return (
        url.startsWith("/index.html?") && response.writeHead(308, { location: `./${url.slice(11)}` }).end()
      );
    };
    await lookForUpdate(page);
    await takeUpdate(page);
    await expectWholeOffline(page, site, "two");
    await expect(page.getByText("Our school")).toBeAttached();
  },
);

for (const [how, text] of [["evicted"], ["damaged", "/* spoilt */"]]) {
  test(`files that are ${how} are replaced, also those that the visit does not use`, async ({
    page,
    site,
  }) => {
    await deploy(site.folder, "one");
    await visit(page, site);
    for (const pattern of [/index\.html/, ENTRY, WATCH]) await spoil(page, pattern, text);
    await page.reload();
    await expectOpen(page, "one");
    const stored = () =>
      page.evaluate(
        async (url) => (await caches.match(url, { ignoreSearch: true }))?.text(),
        assetOf(site, WATCH),
      );
    await expect.poll(stored).toBe(read(site, assetOf(site, WATCH)));
    await expectWholeOffline(page, site, "one");
  });

  test(
    `a copy whose script is ${how} and gone from the host gives way to the host's app`,
    LONG,
    async ({ page, site }) => {
      await deploy(site.folder, "one");
      await visit(page, site);
      await spoil(page, ENTRY, text);
      await deploy(site.folder, "two");
      setOffline(site, true);
      await expect(page.reload()).rejects.toThrow("ERR_FAILED");
      setOffline(site, false);
      const next = await page.context().newPage();
      await next.goto(`${site.url}#/play?disks=4`);
      await expectOpen(next, "two");
    },
  );
}

test.describe("after version 0.1.0", LONG, () => {
  test("a healthy copy asks before it reloads", async ({ page, site }) => {
    await deployWithWorkbox(site.folder, "one");
    await visit(page, site);
    await deploy(site.folder, "two");
    expect(await lookForUpdate(page)).toBe("installed");
    await page.reload();
    await expectOpen(page, "one");
    await takeUpdate(page);
    await expectWholeOffline(page, site, "two");
    expect(await page.evaluate("caches.keys()")).toHaveLength(1);
  });

  async function storeWrongPage(page, site, wrongPage) {
    await deployWithWorkbox(site.folder, "two");
    write(site, "index.html", wrongPage);
    await lookForUpdate(page);
    await takeUpdate(page);
  }

  for (const [name, breakCopy] of Object.entries({
    "stored the old page": (page, site) => storeWrongPage(page, site, read(site, "index.html")),
    "stored a sign-in page": (page, site) => storeWrongPage(page, site, SIGN_IN),
    "has a damaged script": (page) => spoil(page, ENTRY, "/* spoilt */"),
  }))
    test(`a copy that ${name} mends itself with one reload`, async ({ page, site }) => {
      await deployWithWorkbox(site.folder, "one");
      await visit(page, site);
      await breakCopy(page, site);
      setOffline(site, true);
      await deploy(site.folder, "three");
      await page.reload();
      await expect(board(page)).toHaveCount(0);

      let loads = 0;
      page.on("load", () => loads++);
      setOffline(site, false);
      await page.reload();
      // The browser looks for an update by itself, a few seconds after a page has loaded.
      await expect(board(page)).toBeVisible({ timeout: 60_000 });
      await expectOpen(page, "three");
      expect([await lookForUpdate(page), loads]).toEqual([undefined, 2]);
      await expectWholeOffline(page, site, "three");
    });

  test("a page that runs on the host's files alone is told of the update, and not reloaded", async ({
    page,
    site,
  }) => {
    await deployWithWorkbox(site.folder, "one");
    await visit(page, site);
    const entry = assetOf(site, ENTRY);
    const script = read(site, entry);
    await spoil(page, ENTRY);
    await deploy(site.folder, "two");
    write(site, entry, script);
    await lookForUpdate(page);
    await expect(page.getByRole("alert")).toContainText("Another tab");
    await expectOpen(page, "one");
    await page.reload();
    await expectOpen(page, "two");
  });
});
