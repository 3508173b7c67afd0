// The service worker: it serves one release, whole, with no network.

import release from "../release.js";
import { download, dropOtherReleases, kept, missing, parts, root } from "./files.js";

const shell = new Map(release.shell.map((file) => [file.path, file]));

async function install() {
  // A first visit fetches the parts itself, to show progress. An update must have them all before
  // it takes over, which may happen offline.
  const needed = registration.active ? [...release.shell, ...parts] : release.shell;
  for (const file of await missing(needed)) await download(file);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => clients.claim())));
addEventListener("message", () => skipWaiting());

addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  const path = address.pathname.slice(root.pathname.length) || "index.html";
  const file = shell.get(path) ?? shell.get(`${path}.html`);
  if (address.search === `?${file?.hash}`) return; // a download
  if (file) event.respondWith(kept(file).then((response) => response ?? fetch(event.request)));
  else if (path === "release.js") {
    // It cannot list its own checksum.
    const headers = { "content-type": "text/javascript" };
    event.respondWith(new Response(`export default ${JSON.stringify(release)};`, { headers }));
  }
});
