import type { OxcOptions } from "vite";

/** Plain calls of `h` are smaller than the newer form, which names the children of each element. */
export const PLAIN_JSX: OxcOptions = {
  jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
  jsxInject: 'import { h as _h, Fragment as _Fragment } from "preact"',
};
