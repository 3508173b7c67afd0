// The pages' end of the worker, and what they show of its state.

import { label, language } from "../static/labels.js";
import { hideNotice, showNotice, showProgress } from "./notice.js";
import { keepOffline } from "./releases.js";

const FAULTS = { QuotaExceededError: "no_room", CompileError: "unsupported", SecurityError: "unsupported" };
const supported = navigator.serviceWorker && navigator.locks && self.caches && self.DecompressionStream;
const unanswered = new Map();
const root = document.documentElement;
let worker, offline;
let lastId = 0;
let downloaded = false;
let broken;

export const lobby = { onText() {} };

export function call(name, ...values) {
  if (broken) return Promise.reject(new Error(broken));
  return new Promise((resolve, reject) => {
    unanswered.set(++lastId, { resolve, reject });
    worker.postMessage({ id: lastId, call: name, values });
  });
}

export const ask = (name, values) => call("ask", name, values);

function follow({ status, done, total }) {
  root.dataset.library = status;
  // A dispute that waits for the download says so, or the referee would seem to be stuck.
  document.querySelector("#answer .waiting")?.replaceChildren(label(total ? "after_download" : "waiting"));
  if (total) {
    downloaded = true;
    const megabytes = (bytes) => Math.round(bytes / 1e6).toLocaleString(language);
    showProgress(label(status, { done: megabytes(done), total: megabytes(total) }), done / total);
    if (status === "interrupted") offline.takeUpdate(); // this release may have left the host
  } else if (status === "starting") showProgress(label("starting"));
  else {
    hideNotice();
    if (!downloaded) return;
    navigator.storage.persist?.();
    navigator.serviceWorker.ready.then(() => showNotice(label("installed"), label("dismiss"), hideNotice));
  }
}

function fail(message) {
  showNotice(message, label("retry"), () => location.reload());
}

function hear({ data }) {
  const { id, result, fault, text, status } = data;
  const message = fault && label(FAULTS[fault.name] ?? "failed", fault);
  if (status) follow(data);
  else if (text) lobby.onText(text);
  else if (id && !fault) unanswered.get(id).resolve(result);
  else if (id) unanswered.get(id).reject(new Error(message));
  else fail(message);
  unanswered.delete(id);
}

function giveUp(message) {
  broken = message;
  fail(message);
  for (const { reject } of unanswered.values()) reject(new Error(message));
}

if (supported) {
  offline = keepOffline();
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", hear);
  worker.addEventListener("error", ({ message }) => giveUp(label("failed", { cause: message ?? "worker.js" })));
} else giveUp(label(isSecureContext ? "unsupported" : "insecure"));
