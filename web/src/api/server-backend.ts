import { routeUrl } from "../core/address";
import { type Backend, matchPath } from "./backend";
import { request, send } from "./client";
import { reportSight } from "./sight";
import { MatchSocket } from "./socket";

export const openSocket = (path: string): WebSocket => new WebSocket(routeUrl(path).replace(/^http/, "ws"));

export const serverBackend: Backend = {
  request,
  text: async (path, signal) => (await send(path, { signal })).text(),

  async *upload<Line>(path: string, file: Blob, signal: AbortSignal): AsyncGenerator<Line> {
    const headers = { "Content-Type": "application/octet-stream" };
    const { body } = await send(path, { method: "POST", headers, body: file, signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let begun = "";
    for (let read = await reader?.read(); read?.value !== undefined; read = await reader?.read()) {
      const lines = (begun + read.value).split("\n");
      begun = lines.pop() ?? "";
      yield* lines.map((line): Line => JSON.parse(line));
    }
  },

  connect(id, token, since, listener) {
    const webSocket = openSocket(`${matchPath(id)}/live?patch=true&since=${since}`);
    const socket = new MatchSocket(webSocket, token, listener);
    reportSight(webSocket);
    const close = (): void => socket.close();
    addEventListener("offline", close);
    webSocket.addEventListener("close", () => removeEventListener("offline", close));
    return socket;
  },
};
