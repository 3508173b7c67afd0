// Exporting and importing the user's data, at the foot of the referee's page.

import { drawError } from "../static/answer.js";
import { element } from "../static/dom.js";
import { showLabels } from "../static/labels.js";
import { read, write } from "../static/referee.js";

const READ_AT_MOST = 20e6; // more than the library takes, so that it can say so

const labelled = (tag, name, attributes = {}) => element(tag, { "data-text": name, ...attributes });
const picker = element("input", { type: "file", multiple: "", hidden: "" });
const [exporter, importer] = ["export", "import"].map((name) => labelled("button", name, { class: "pill" }));
const report = element("div", { class: "trouble", role: "status" });

async function reporting(work) {
  report.replaceChildren();
  await work().catch((error) => report.append(drawError(error)));
  report.scrollIntoView({ block: "nearest" });
}

async function exportAll() {
  const { content } = await read("export");
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
  element("a", { href, download: "qamoki.zip" }).click();
}

const inBase64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

async function importPicked() {
  const files = [...picker.files];
  picker.value = "";
  for (const file of files) {
    const { notes } = await write("import", { name: file.name, content: await inBase64(file.slice(0, READ_AT_MOST)) });
    report.append(...notes.map((note) => element("p", {}, note)));
    document.getElementById("house").open = false; // its list is read again when it opens
  }
}

exporter.addEventListener("click", () => reporting(exportAll));
importer.addEventListener("click", () => picker.click());
picker.addEventListener("change", () => reporting(importPicked));

document.querySelector("main").append(
  element(
    "details",
    { id: "transfer" },
    labelled("summary", "your_data"),
    labelled("p", "about_data", { class: "note" }),
    element("div", { class: "choices" }, exporter, importer, picker),
    report,
  ),
  labelled("a", "licences", { href: "licences.txt", id: "licences", class: "note" }),
);
showLabels();

// A made-up word loads every table now, rather than in the middle of the first dispute.
read("judge", { a: "macaron", b: "caribouzette", explain: true }).catch(() => {});
