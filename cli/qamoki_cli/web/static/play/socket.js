// The transport of `qamoki serve`: a WebSocket that comes back by itself.

const PING_EVERY_MS = 10_000;
const PATIENCE_MS = 5000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

export function open({ opened, received, closed }) {
  const address = new URL("play/socket", location);
  address.protocol = address.protocol.replace("http", "ws");
  let socket, silence, retry;
  let delay = FIRST_RETRY_MS;

  // A phone that slept, or left the network, holds a dead socket that never says so.
  const expectAnswer = () => (silence ??= setTimeout(drop, PATIENCE_MS));

  function heard() {
    clearTimeout(silence);
    silence = null;
  }

  function connect() {
    clearTimeout(retry);
    socket = new WebSocket(address);
    socket.onclose = drop;
    socket.onopen = () => {
      heard();
      opened();
    };
    socket.onmessage = ({ data }) => {
      heard();
      received(data);
    };
    expectAnswer();
  }

  function drop() {
    heard();
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    if (!document.hidden) retry = setTimeout(connect, delay);
    delay = Math.min(2 * delay, SLOWEST_RETRY_MS);
    closed();
  }

  function send(text) {
    socket.send(text);
    expectAnswer();
  }

  function check() {
    // A match waits while none of its people is there, so a hidden page must not seem to be.
    if (document.hidden) return socket && drop();
    if (!socket) return connect();
    if (socket.readyState !== WebSocket.OPEN) return;
    delay = FIRST_RETRY_MS;
    send(JSON.stringify({ type: "ping" }));
  }

  setInterval(check, PING_EVERY_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  connect();
  return send;
}
