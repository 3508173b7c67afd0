// Asking the library: over HTTP under `serve`, or in a worker in the stand-alone site.

import setup from "../setup.js";
import { label, language } from "./labels.js";

const PATIENCE_MS = 10_000;

async function overHttp(name, values, method) {
  const patience = new AbortController(); // AbortSignal.timeout needs iOS 16
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`api/${name}?${new URLSearchParams(values)}`, { method, signal: patience.signal });
    return await response.json();
  } catch {
    return { error: label("offline") };
  } finally {
    clearTimeout(timer);
  }
}

const transport = setup.standalone ? import("../standalone/library.js").then(({ ask }) => ask) : overHttp;

async function send(name, query, method) {
  const values = Object.fromEntries(new URLSearchParams({ ...query, lang: language }));
  const body = await (await transport)(name, values, method);
  if (body.error) throw new Error(body.error);
  return body;
}

export const read = (name, query) => send(name, query, "GET");
export const write = (name, query) => send(name, query, "POST");
