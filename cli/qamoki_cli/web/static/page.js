// Wires the form, the address and the history to the referee.

import { drawAnswer, drawError, drawWaiting } from "./answer.js";
import { addressOf, disputeInAddress, exactWords, sameStandards, WORDS } from "./dispute.js";
import { asTyped } from "./dom.js";
import { moveForm } from "./form.js";
import { houseSection } from "./house.js";
import { showLabels, switchLanguage } from "./labels.js";
import { recentDisputes } from "./recent.js";
import { read, write } from "./referee.js";
import { standardsForm } from "./standards.js";
import { followTheme, isDark } from "./theme.js";

const byId = (id) => document.getElementById(id);
const answer = byId("answer");
let latest = 0; // the request whose answer is awaited
let shown = null; // the dispute that the answer is about

showLabels();
document.querySelectorAll("input:not([type])").forEach(asTyped);
const form = moveForm(byId("dispute"), { onSubmit: (move) => open({ ...move, ...standards() }), onEdit: clear });
const standards = standardsForm(byId("standards"), () => shown && open({ ...shown, ...standards() }, { reveal: false }));
const addRecent = recentDisputes(byId("recent"), (dispute) => open(dispute, { record: false }));
const refreshHouse = houseSection(byId("house"), () => shown && judge(shown, { reveal: false }));

function clear() {
  latest += 1;
  shown = null;
  answer.replaceChildren();
  answer.style.minHeight = "";
  byId("spoken").replaceChildren();
}

function goTo(dispute) {
  if (addressOf(dispute) !== location.href) history.pushState(null, "", addressOf(dispute));
}

function open(dispute, options) {
  form.fill(dispute);
  goTo(dispute);
  judge(dispute, options);
}

// `first` is a change to the table's rulings, to be made before judging.
async function judge(dispute, options = {}) {
  const { reveal = true, record = true, first } = options;
  const height = answer.offsetHeight;
  clear();
  const mine = latest;
  shown = dispute;
  if (!reveal) answer.style.minHeight = `${height}px`; // or what is below would jump under the finger
  answer.append(drawWaiting());
  if (reveal) answer.firstChild.scrollIntoView({ block: "nearest" });
  try {
    await first?.();
    const { explanation } = await read(dispute.joker ? "joker" : "judge", { ...dispute, explain: true });
    if (mine !== latest) return;
    answer.replaceChildren(...drawAnswer(explanation, dispute.because, actionsOn(dispute)));
    byId("spoken").append(explanation.summary);
    if (record && explanation.outcome) addRecent(dispute, explanation);
    if (reveal) {
      // Taking the focus from the field also puts a phone's keyboard away.
      answer.focus({ preventScroll: true });
      answer.scrollIntoView({ block: "nearest" });
    }
  } catch (error) {
    if (mine !== latest) return;
    answer.replaceChildren(drawError(error, isWhole(dispute) && (() => judge(dispute, options))));
    answer.firstChild.scrollIntoView({ block: "nearest" });
  }
  answer.style.minHeight = "";
}

const isWhole = ({ a, via, b, joker }) => Boolean(a && (joker ? via : b));

function actionsOn(dispute) {
  const exact = exactWords(dispute);

  function edit(name, { kind, fields }, more) {
    const [a, b] = fields.map((field) => dispute[field]);
    const named = ["a", "b"].filter((_, place) => exact.includes(fields[place]));
    judge(dispute, { first: () => write(name, { a, b, exact: named, link: kind, ...more }).then(refreshHouse) });
  }

  return {
    choose: (field, word) => open({ ...dispute, [field]: word, exact: [...exact, field].join() }),
    plead: (because) => open({ ...dispute, because }),
    rule: (link, verdict) => edit("rule", link, { verdict }),
    unrule: (link) => edit("unrule", link),
    judgeAgain: !sameStandards(dispute, standards()) && (() => open({ ...dispute, ...standards() })),
    fresh() {
      form.fill({});
      goTo({});
      clear();
      form.focus();
    },
  };
}

function followAddress() {
  const dispute = { ...standards(), ...disputeInAddress() };
  form.fill(dispute);
  if (isWhole(dispute)) judge(dispute, { record: false });
  else clear();
}

byId("theme").addEventListener("click", followTheme(() => byId("theme").setAttribute("aria-pressed", isDark())));

byId("language").addEventListener("click", () => {
  switchLanguage();
  refreshHouse();
  if (shown) judge(shown, { reveal: false, record: false });
});

addEventListener("popstate", followAddress);
// What was typed while the scripts loaded stays.
if (WORDS.some((name) => disputeInAddress()[name])) followAddress();
