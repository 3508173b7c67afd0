// The labels that the lobby sends. They are kept, to say "reconnecting" while it cannot.

import { recall, remember } from "../memory.js";

let labels = recall("labels") ?? {};

export function setLabels(message) {
  labels = message.labels;
  remember("labels", labels);
  document.documentElement.lang = message.language;
}

export const label = (name, fields = {}) =>
  (labels[name] ?? "").replace(/\{(\w+)\}/g, (_, field) => fields[field]);
