import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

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
      // Python is too large to push on everyone, so it is kept once it has been used.
      runtimeCaching: [
        {
          urlPattern: /\/python\/[\d.]+\//,
          handler: "CacheFirst",
          options: { cacheName: "hanoi-lab-python", expiration: { maxEntries: 5 } },
        },
      ],
      ignoreURLParametersMatching: [/./],
    },
  });
}
