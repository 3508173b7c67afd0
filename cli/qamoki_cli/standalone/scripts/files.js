// The release's files, kept by checksum: no release can be served another's, and none is fetched twice.

import release from "../release.js";

const SILENCE_MS = 20_000;

export const root = new URL("..", import.meta.url);
export const parts = Object.values(release.bundles).flat();

const store = () => caches.open(`qamoki ${root.pathname}`);
const keyOf = ({ hash }) => `${root}kept/${hash}`;

export const kept = async (file) => (await store()).match(keyOf(file));

export async function missing(files) {
  const keys = new Set((await (await store()).keys()).map(({ url }) => url));
  return files.filter((file) => !keys.has(keyOf(file)));
}

export async function download(file, onBytes = () => {}) {
  const patience = new AbortController();
  let silence;
  function heard() {
    clearTimeout(silence);
    silence = setTimeout(() => patience.abort(), SILENCE_MS);
  }
  heard();
  const chunks = [];
  // The checksum in the address gets past a host's cache of the last release.
  const response = await fetch(`${root}${file.path}?${file.hash}`, { cache: "no-store", signal: patience.signal });
  if (!response.ok) throw new Error(`${file.path}: ${response.status}`);
  for (let reader = response.body.getReader(), read; !(read = await reader.read()).done; heard()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  clearTimeout(silence);
  const content = new Blob(chunks, { type: response.headers.get("content-type") ?? "" });
  // Some hosts rewrite pages, which could then never be kept.
  const intact = file.path.endsWith(".html") || (await checksum(content)) === file.hash;
  if (!intact) throw new Error(`${file.path}: wrong checksum`);
  await (await store()).put(keyOf(file), new Response(content));
}

export async function dropOtherReleases() {
  const ours = new Set([...release.shell, ...parts].map(keyOf));
  const cache = await store();
  for (const { url } of await cache.keys()) if (!ours.has(url)) await cache.delete(url);
}

async function checksum(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
