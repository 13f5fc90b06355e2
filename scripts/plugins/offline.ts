import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/**
 * Has the browser refuse anything but the built file, so that a network filter's page is never stored. The
 * revision keeps an unchecked copy from being taken over. Hosts may add to a page, so it is left unchecked.
 */
function checked<Entry extends { url: string }>(entry: Entry): Entry {
  if (entry.url.endsWith(".html")) return entry;
  const digest = createHash("sha256")
    .update(readFileSync(`dist/app/${entry.url}`))
    .digest();
  return {
    ...entry,
    revision: digest.toString("hex", 0, 4),
    integrity: `sha256-${digest.toString("base64")}`,
  };
}

/** The manifest and the service worker. `app/shell/offline.ts` registers it, and asks before an update. */
export function offline(included: boolean): Plugin[] {
  return VitePWA({
    disable: !included,
    injectRegister: false,
    registerType: "prompt",
    manifest: {
      name: "Hanoi Lab 汉诺塔实验室",
      short_name: "Hanoi Lab",
      description: "Play the Tower of Hanoi and learn recursion. 玩汉诺塔，学递归。",
      background_color: "#fbf7f0",
      theme_color: "#fbf7f0",
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
      })),
    },
    workbox: {
      globPatterns: ["index.html", "assets/*"],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      manifestTransforms: [(entries) => ({ manifest: entries.map(checked) })],
      ignoreURLParametersMatching: [/./],
    },
  });
}
