// A worker that unpacks the bundles, while the other one starts Python.

import release from "../release.js";
import { kept } from "./files.js";

async function unpack(parts) {
  const blobs = await Promise.all(parts.map(async (part) => (await kept(part)).blob()));
  let size = 0;
  // The last four bytes of a gzip file give its size.
  for (const blob of blobs) size += new DataView(await blob.slice(-4).arrayBuffer()).getUint32(0, true);
  const whole = new Uint8Array(size);
  let at = 0;
  for (const blob of blobs) {
    const reader = blob.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
    for (let read; !(read = await reader.read()).done; at += read.value.length) whole.set(read.value, at);
  }
  let end = whole.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(whole.subarray(0, end)));
  const files = index.map(([path, size, stride]) => [path, restore(whole.subarray(end, (end += size)), stride)]);
  return [new Map(files), whole.buffer];
}

// Undoes `_regrouped` of bundles.py, in place.
function restore(bytes, stride) {
  if (stride === 1) return bytes;
  const differences = bytes.slice();
  for (let first = 0, read = 0, byte = 0; first < stride; first++) {
    for (let at = first; at < bytes.length; at += stride) bytes[at] = byte = (byte + differences[read++]) & 255;
  }
  return bytes;
}

for (const [name, parts] of Object.entries(release.bundles)) {
  await unpack(parts).then(
    ([files, buffer]) => postMessage({ name, files }, [buffer]),
    (error) => postMessage({ name, error: `${error}` }),
  );
}
close();
