// The table's standards. This phone's choice holds until the server is started with others.

import setup from "../setup.js";
import { recall, remember } from "./memory.js";

export function standardsForm(form, onChange) {
  const { strictness, strict, final_e } = form.elements;
  const standards = () => ({ strictness: strictness.value, strict: strict.checked, final_e: final_e.checked });
  const served = JSON.stringify(setup.standards);
  const kept = recall("standards")?.served === served ? recall("standards") : setup.standards;
  strictness.value = kept.strictness;
  strict.checked = kept.strict;
  final_e.checked = kept.final_e;

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", () => {
    remember("standards", { ...standards(), served });
    onChange();
  });
  return standards;
}
