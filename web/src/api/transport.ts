import { type Backend, matchPath } from "./backend";
import type { Transport } from "./feed";

/** Reaches one match of a back end, until the signal aborts. */
export function transportTo(backend: Backend, id: string, token: string, signal: AbortSignal): Transport {
  return {
    token,
    request: (method, route, body) => backend.request(method, matchPath(id) + route, token, body),
    connect: (since, listener) => backend.connect(id, token, since, listener),
    onWake(callback) {
      document.addEventListener("visibilitychange", () => document.hidden || callback(), { signal });
      addEventListener("online", callback, { signal });
    },
    reload: () => location.reload(),
  };
}
