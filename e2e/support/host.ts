import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * A static host that serves a folder under a sub-path. Closing it is the network going away. A test can set
 * `intercept` to answer in the host's place, as a cache or a filter would; it returns whether it has.
 */
export async function host(folder, prefix = "/") {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(prefix)) return response.writeHead(404).end();
    request.url = request.url.slice(prefix.length - 1);
    if (!site.intercept(request, response)) files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const site = {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    intercept: (_request, _response) => false,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
