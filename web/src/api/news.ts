// Follows something on the server over a socket, and by polling while there is none.

import { sleep } from "../core/sleep";
import { retry } from "./retry";

const FIRST_RECONNECT_MS = 500;
/** A socket that is silent for this long is pinged, and after as long again is dead. */
const IDLE_MS = 10_000;

export interface Source {
  load(): Promise<void>;
  /** Lasts as long as one socket, and returns whether that gave all that `load` does. */
  listen(): Promise<boolean>;
  /** Where sockets do not work, this is how often it is loaded. */
  pollMs: number;
}

/** Listens to what has been loaded once. It fails only if the server refuses to load it again. */
export async function keepFollowing({ load, listen, pollMs }: Source, signal: AbortSignal): Promise<never> {
  for (let wait = FIRST_RECONNECT_MS; ; wait = Math.min(2 * wait, pollMs)) {
    if (await listen()) wait = FIRST_RECONNECT_MS;
    // The wait varies, so that pages do not all return at once after a restart.
    await sleep(wait * (0.5 + Math.random() / 2));
    await retry(load, signal);
  }
}

/** Sends the token and hands on each message, until the socket closes or falls silent. */
export function listenTo<News>(
  socket: WebSocket,
  token: string,
  receive: (news: News) => void,
  signal: AbortSignal,
): Promise<void> {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let silence: ReturnType<typeof setTimeout> | undefined;
  return new Promise((resolve) => {
    const close = (): void => {
      listening.abort();
      clearTimeout(silence);
      socket.close();
      resolve();
    };
    const afterSilence = (then: () => void): void => {
      clearTimeout(silence);
      silence = setTimeout(then, IDLE_MS);
    };
    const ping = (): void => {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ action: "ping" }));
      afterSilence(close);
    };
    const hear = ({ data }: MessageEvent<string>): void => {
      afterSilence(ping);
      receive(JSON.parse(data));
    };
    socket.addEventListener("open", () => socket.send(JSON.stringify({ token })), options);
    socket.addEventListener("message", hear, options);
    socket.addEventListener("close", close, options);
    signal.addEventListener("abort", close, options);
    addEventListener("offline", close, options);
    afterSilence(close);
  });
}
