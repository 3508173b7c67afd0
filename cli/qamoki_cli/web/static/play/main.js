// Wires the lobby's messages to the screens.

import { keepAwake } from "./awake.js";
import { connection } from "./connection.js";
import { hello, keepToken } from "./greeting.js";
import { home } from "./home.js";
import { KemsTable } from "./kems.js";
import { onKey } from "./keys.js";
import { label, setLabels } from "./labels.js";
import { enter, isSameMatch } from "./match.js";
import { showConnection, toast } from "./notices.js";
import { QamokiTable } from "./qamoki.js";
import { openPage } from "./reading.js";
import { room } from "./room.js";
import { show } from "./screen.js";
import { closeSheet, isSheetOpen, onSheetToggled } from "./sheet.js";

const TABLES = { qamoki: QamokiTable, kems: KemsTable };
let last, table;
let piles; // those of a crowded scene, which come just before it

function showScreen(message, view) {
  const moved = last?.type !== message.type || last.match !== message.match;
  if (moved) closeSheet();
  if (message.type !== "scene") document.title = label("title");
  keepAwake(message.type === "scene" && message.scene.prompt.ask !== "over");
  last = message;
  show(view);
  if (moved) scrollTo(0, 0);
}

function showScene(message) {
  if (piles) message.scene.board.centre = piles;
  piles = null;
  if (!isSameMatch(last, message)) table = new TABLES[message.scene.board.game]();
  enter(message, last);
  table.follow(message);
  showScreen(message, () => table.draw());
}

// A match played alone waits while a sheet covers it. One request at a time, so that none is
// taken for a double tap.
let pausing = Promise.resolve();
function tellPause() {
  pausing = pausing.then(() => connection.send({ type: "pause", paused: isSheetOpen() }));
}

const HANDLERS = {
  labels: setLabels,
  token: ({ token }) => keepToken(token),
  error: ({ text }) => toast(text),
  page: openPage,
  home: (message) => showScreen(message, () => home(message)),
  room: (message) => showScreen(message, () => room(message)),
  piles: ({ cards }) => (piles = cards),
  scene: showScene,
};

connection.onmessage = (message) => HANDLERS[message.type]?.(message);
connection.onstate = () => {
  showConnection(connection.state);
  piles = null;
  if (connection.state !== "open") return;
  hello();
  if (isSheetOpen()) tellPause();
};
onSheetToggled(tellPause);
addEventListener("keydown", onKey);
connection.open();
