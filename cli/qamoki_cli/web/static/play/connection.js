// All traffic with the lobby. The transport is the module that the page names: it exports
// open({ opened, received, closed }), which returns the function that sends a text.

const unanswered = new Map(); // by id
let transmit;
let lastId = 0;

export const connection = {
  state: "connecting", // then "open" or "lost"
  onmessage() {},
  onstate() {},

  get busy() {
    return unanswered.size > 0;
  },

  async open() {
    const transport = await import(document.documentElement.dataset.transport);
    transmit = transport.open({ opened: () => become("open"), received, closed: () => become("lost") });
  },

  // Resolves to whether the lobby accepted the message. A double tap sends it once.
  send(message) {
    const text = JSON.stringify(message);
    const repeated = [...unanswered.values()].some((sent) => sent.text === text);
    if (connection.state !== "open" || repeated) return Promise.resolve(false);
    return new Promise((resolve) => {
      unanswered.set(++lastId, { text, resolve });
      transmit(JSON.stringify({ ...message, id: lastId }));
      document.body.classList.add("busy");
    });
  },
};

function settle(id, accepted) {
  unanswered.get(id)?.resolve(accepted);
  unanswered.delete(id);
  document.body.classList.toggle("busy", connection.busy);
}

function received(text) {
  const message = JSON.parse(text);
  if (message.id) settle(message.id, message.type === "ok");
  connection.onmessage(message);
}

// Nothing is sent again: the next screen tells what came of it.
function become(state) {
  for (const id of unanswered.keys()) settle(id, false);
  connection.state = state;
  connection.onstate();
}
