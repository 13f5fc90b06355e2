import type { Plugin } from "vite";

const POLICY = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'";

/** Has the browser itself refuse other hosts, for the page and for the workers that run learners' programs. */
export function noOutsideRequests(): Plugin {
  return {
    name: "no-outside-requests",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
      ),
  };
}
