// Measures server.js as `playfield load` measures Playfield, and prints the same JSON fields.
// Bare socket.io clients cost less than boardgame.io's own, which leaves the server more of the cores.
const { fork } = require("node:child_process");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");

const MATCHES = 100;
const WARM_UP_MS = 1500;
const DURATION_MS = 5000;
const TIMEOUT_MS = 60_000;

/** Joins both players of a match, and returns the function that starts their play. */
async function join(url, match, onDelay) {
  const sockets = [];
  let sentAt;
  const move = (state) => {
    const playerID = String(state % 2);
    const action = { type: "MAKE_MOVE", payload: { type: "add", args: [], playerID } };
    sentAt = performance.now();
    sockets[playerID].emit("update", action, state, match, playerID);
  };
  for (const seat of [0, 1]) {
    const socket = io(url, { transports: ["websocket"], forceNew: true, reconnection: false });
    sockets.push(socket);
    socket.on("update", (_, { _stateID: state, G }) => {
      if (G.count !== state) throw new Error(`state ${state} has counted ${G.count}`);
      if (state % 2 !== seat) return;
      onDelay(performance.now() - sentAt);
      move(state);
    });
    socket.emit("sync", match, String(seat), undefined, 2);
    await once(socket, "sync");
  }
  return () => move(0);
}

async function measure() {
  const env = { ...process.env, NODE_ENV: "production", FLATFILE_DIR: "" };
  const server = fork(require.resolve("./server.js"), { env, stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const [{ port }] = await once(server, "message");
  const delays = [];
  const starts = [];
  for (let match = 0; match < MATCHES; match++) {
    starts.push(await join(`http://127.0.0.1:${port}/count`, `match-${match}`, (delay) => delays.push(delay)));
  }
  for (const start of starts) start();
  await sleep(WARM_UP_MS);
  delays.length = 0;
  const began = performance.now();
  await sleep(DURATION_MS);
  const seconds = (performance.now() - began) / 1000;
  const sorted = Float64Array.from(delays).sort();
  server.send("usage");
  const [{ peakMB }] = await once(server, "message");
  return {
    moves_per_second: sorted.length / seconds,
    p99_ms: sorted[Math.ceil(0.99 * sorted.length) - 1],
    server_peak_mb: peakMB,
  };
}

setTimeout(() => {
  throw new Error("the measurement has not ended in time");
}, TIMEOUT_MS);
measure().then((report) => process.stdout.write(`${JSON.stringify(report)}\n`, () => process.exit()));
