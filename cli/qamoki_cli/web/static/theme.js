// Light or dark: as the system is, until this browser has chosen.

import { recall, remember } from "./memory.js";

const root = document.documentElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export const isDark = () => root.dataset.theme === "dark";

// Calls `changed` now and at each change. Returns the function that switches theme.
export function followTheme(changed) {
  function apply(dark) {
    root.dataset.theme = dark ? "dark" : "light";
    changed();
  }
  const follow = () => apply(recall("dark") ?? darkSystem.matches);
  darkSystem.addEventListener("change", follow);
  follow();
  return () => {
    remember("dark", !isDark());
    apply(!isDark());
  };
}
