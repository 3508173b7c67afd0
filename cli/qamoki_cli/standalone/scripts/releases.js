// Keeping the site on the phone, and moving to a new release once all of it is there.

import { label } from "../static/labels.js";
import { showNotice } from "./notice.js";

const RETRY_MS = 3000;
const SCRIPT = new URL("../service-worker.js", import.meta.url);
const workers = navigator.serviceWorker;

export function keepOffline() {
  let registration;
  const takeUpdate = () => registration?.waiting?.postMessage("now");

  function watch(worker) {
    worker?.addEventListener("statechange", () => {
      if (worker.state === "redundant" && !registration.active) setTimeout(register, RETRY_MS);
      if (worker.state === "installed" && registration.active) showNotice(label("new_release"), label("update"), takeUpdate);
    });
  }

  async function register() {
    try {
      registration = await workers.register(SCRIPT, { type: "module", updateViaCache: "none" });
    } catch {
      return setTimeout(register, RETRY_MS);
    }
    if (registration.active) takeUpdate(); // nothing is under way yet
    watch(registration.installing);
    registration.onupdatefound = () => watch(registration.installing);
  }

  // The old release's files are gone, so every window starts again on the new one.
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  register();
  return {
    takeUpdate() {
      if (registration?.waiting) takeUpdate();
      else if (!registration?.installing) registration?.update().catch(() => {});
    },
  };
}
