/// <reference types="vite-plugin-pwa/vanillajs" />

declare module "virtual:licences" {
  const text: string;
  export default text;
}
