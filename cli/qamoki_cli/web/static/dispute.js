// A dispute is a move and the standards that judge it, named as in the API and in the address.

export const WORDS = ["a", "via", "b"];
const MOVE = [...WORDS, "joker", "exact", "because"];
const STANDARDS = ["strictness", "strict", "final_e"];

export const sameStandards = (one, other) => STANDARDS.every((name) => `${one[name]}` === `${other[name]}`);

export const exactWords = (dispute) => dispute.exact?.split(",").filter(Boolean) ?? [];

export function addressOf(dispute) {
  const address = new URL(location);
  for (const name of [...MOVE, ...STANDARDS]) {
    address.searchParams.delete(name);
    if ((dispute[name] ?? "") !== "") address.searchParams.set(name, dispute[name]);
  }
  return address.href;
}

export function disputeInAddress() {
  const given = [...new URLSearchParams(location.search)];
  return Object.fromEntries(given.filter(([name]) => [...MOVE, ...STANDARDS].includes(name)));
}
