import vue from "@vitejs/plugin-vue";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  // Vue must be told that the tag is a custom element and not one of its components.
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === "hanoi-tower" } } })],
  build: { rolldownOptions: { input: ["examples/react/index.html", "examples/vue/index.html"] } },
});
