import type { Problem, Update } from "./types";

/** A link that has said nothing for two of these is dead, whatever the browser believes. */
const HEARTBEAT_MS = 5000;

/** Passes on a match's updates until the socket fails or the signal aborts. It outlasts an outage of the database. */
export function listen(
  path: string,
  token: string,
  onUpdate: (update: Update) => void,
  onOutage: () => void,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let heard = true;
    const heartbeat = setInterval(() => {
      if (!heard) return end();
      heard = false;
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ action: "ping" }));
    }, HEARTBEAT_MS);

    function end(): void {
      clearInterval(heartbeat);
      listening.abort();
      socket.close();
      resolve();
    }

    function receive({ data }: MessageEvent<string>): void {
      heard = true;
      const message: { type: string; problem?: Problem } & Update = JSON.parse(data);
      if (message.type === "update") onUpdate(message);
      else if (message.problem?.code === "unavailable") onOutage();
    }

    socket.addEventListener("open", () => socket.send(JSON.stringify({ token })), options);
    socket.addEventListener("message", receive, options);
    socket.addEventListener("close", end, options);
    addEventListener("offline", end, options);
    signal.addEventListener("abort", end, options);
  });
}
