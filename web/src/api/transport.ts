import { request } from "./client";
import type { Transport } from "./feed";
import { matchPath } from "./matches";
import { MatchSocket } from "./socket";

/** Reaches a match on the page's server through the browser, until the signal aborts. */
export function browserTransport(id: string, token: string, signal: AbortSignal): Transport {
  const path = matchPath(id);
  let socket: MatchSocket | undefined;
  addEventListener("offline", () => socket?.close(), { signal });
  return {
    token,
    request: (method, route, body) => request(method, path + route, token, body),
    connect(since, listener) {
      const url = `${location.origin.replace(/^http/, "ws")}${path}/live?patch=true&since=${since}`;
      socket = new MatchSocket(new WebSocket(url), token, listener);
      return socket;
    },
    onWake(callback) {
      document.addEventListener("visibilitychange", () => document.hidden || callback(), { signal });
      addEventListener("online", callback, { signal });
    },
    reload: () => location.reload(),
  };
}
