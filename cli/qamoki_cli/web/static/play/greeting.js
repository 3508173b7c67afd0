// Telling the lobby who is here, and in which language.

import { recall, remember } from "../memory.js";
import { connection } from "./connection.js";

let token = recall("token");
let language = new URL(location).searchParams.get("lang") ?? recall("language");

export function hello() {
  const languages = [language, ...navigator.languages].filter(Boolean);
  // Another tab may have taken a seat meanwhile.
  return connection.send({ type: "hello", languages, token: token ?? recall("token") ?? undefined });
}

export function keepToken(given) {
  token = given ?? null;
  remember("token", token);
}

export function chooseLanguage(chosen) {
  language = chosen;
  remember("language", language);
  const address = new URL(location);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  hello();
}
