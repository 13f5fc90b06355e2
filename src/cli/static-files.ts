import type { RequestListener } from "node:http";
import sirv from "sirv";

/** Serves a folder as it is at each request. A rebuild may empty and refill it at any moment. */
export function staticFiles(folder: string, otherwise?: RequestListener): RequestListener {
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // sirv expects a file that it has found to open. One that does not costs this request, not the server.
    const giveUp = (): void => void response.destroy();
    response.on("pipe", (file) => file.on("error", giveUp));
    try {
      files(request, response, otherwise && (() => otherwise(request, response)));
    } catch {
      giveUp();
    }
  };
}
