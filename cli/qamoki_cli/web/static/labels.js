// The page's language, and its labels, which all come from the library.

import setup from "../setup.js";
import { recall, remember } from "./memory.js";

const spoken = (tag) => Object.keys(setup.labels).find((code) => code === tag?.toLowerCase().split("-")[0]);
const asked = new URLSearchParams(location.search).get("lang");
const wishes = [asked, recall("language"), setup.language, ...navigator.languages];

export let language = wishes.map(spoken).find(Boolean) ?? "en";

export const label = (name, fields = {}) =>
  setup.labels[language][name].replace(/\{(\w+)\}/g, (_, field) => fields[field]);

export function showLabels() {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = label(node.dataset.text);
  for (const node of document.querySelectorAll("[data-name]")) node.setAttribute("aria-label", label(node.dataset.name));
}

export function switchLanguage() {
  language = label("other_language");
  remember("language", language);
  const address = new URL(location);
  address.searchParams.delete("lang"); // it would undo the choice at the next reload
  history.replaceState(null, "", address);
  showLabels();
}
