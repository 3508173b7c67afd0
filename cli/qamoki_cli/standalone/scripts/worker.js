// The worker that runs the library: it downloads, starts Python, then does one call at a time.

import { download, missing, parts } from "./files.js";
import { startPython, sync } from "./python.js";

const RETRY_MS = 3000;
const BYTECODE_DELAY_MS = 200;
const size = (files) => files.reduce((sum, file) => sum + file.size, 0);
const outbox = [];
let python, requests, lobby, timer;
let modulesKept = 0;
let unsaved = false;
let queue = start();

async function start() {
  await downloadAll();
  postMessage({ status: "starting" });
  python = await startPython();
  const { library } = python;
  requests = library.Requests();
  lobby = library.SoloLobby((text) => outbox.push(text));
  postMessage({ status: "ready" });
}

async function downloadAll() {
  const total = size(parts);
  for (let left; (left = await missing(parts)).length; ) {
    let done = total - size(left);
    try {
      for (const part of left) await download(part, (bytes) => postMessage({ status: "downloading", done: (done += bytes), total }));
    } catch (error) {
      if (error.name === "QuotaExceededError") throw error;
      postMessage({ status: "interrupted", done: total - size(await missing(parts)), total });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

// Every window has its own copy of the user's files: each piece of work starts from the stored
// ones, and is stored before anything is shown of it.
function withFiles(work) {
  return navigator.locks.request("qamoki files", async () => {
    if (!unsaved) await sync(python.home, true);
    const result = work();
    try {
      await sync(python.home, false);
      unsaved = false;
    } catch (error) {
      unsaved = true;
      postMessage({ fault: described(error) });
    }
    for (const text of outbox.splice(0)) postMessage({ text });
    return result;
  });
}

function stepAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => run({ call: "step" }), delay);
}

const CALLS = {
  start() {},
  ask: (name, values) => JSON.parse(requests.answer(name, JSON.stringify(values))),
  connect: () => lobby.connect(),
  receive: (text) => (stepAfter(0), lobby.receive(text)),
  step: () => timer && stepAfter(lobby.step()),
  disconnect() {
    timer = clearTimeout(timer);
    lobby.disconnect();
  },
};

function run({ id, call, values = [] }) {
  const done = queue.then(() => withFiles(() => CALLS[call](...values)));
  done.then(
    (result) => id && postMessage({ id, result }),
    (error) => postMessage({ id, fault: described(error) }),
  );
  // After a failed start every call fails alike. A failed call stops no other.
  queue = queue.then(() => done.then(keepBytecode, () => {}));
}

// Once new modules have been compiled, and the user has their answer.
function keepBytecode() {
  const count = python.modules.length;
  if (count > modulesKept) setTimeout(() => sync(python.bytecode, false).catch(console.warn), BYTECODE_DELAY_MS);
  modulesKept = count;
}

function described(error) {
  console.error(error);
  return { name: error?.name, cause: `${error?.message ?? error}`.trim().split("\n").pop() };
}

queue.catch((error) => postMessage({ fault: described(error) }));
addEventListener("message", ({ data }) => run(data));
