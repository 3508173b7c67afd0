// The games' transport in the stand-alone site: the lobby runs in the worker.

import { label } from "../static/labels.js";
import { call, lobby } from "./library.js";
import { hideNotice, showNotice, showProgress } from "./notice.js";

const LOCK = "qamoki lobby"; // one window plays at a time
const PATIENCE_MS = 1000;

async function until(hidden) {
  while (document.hidden !== hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

const fail = (error) => showNotice(error.message, label("retry"), () => location.reload());

export function open({ opened, received, closed }) {
  lobby.onText = received;

  // A match waits while its page is hidden.
  async function attend() {
    await call("connect");
    opened();
    await until(true);
    closed();
    await call("disconnect");
  }

  async function keepAttending() {
    await call("start");
    for (;;) {
      await until(false);
      const waiting = setTimeout(() => showProgress(label("elsewhere")), PATIENCE_MS);
      const asked = performance.now();
      await navigator.locks.request(LOCK, () => {
        clearTimeout(waiting);
        if (performance.now() - asked >= PATIENCE_MS) hideNotice();
        return attend();
      });
    }
  }

  keepAttending().catch(fail);
  return (text) => call("receive", text).catch(fail);
}
