// Keeping the screen on during a match, where the browser allows it: over HTTPS or on localhost.

let lock; // a promise

export function keepAwake(wanted) {
  if (!wanted) lock?.then((held) => held?.release());
  else if (!lock && !document.hidden) lock = navigator.wakeLock?.request("screen").then(watch, () => null);
}

// The browser lets go when the page is hidden.
function watch(held) {
  held.onrelease = () => (lock = null);
  return held;
}
