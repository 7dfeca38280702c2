import type { Backend, Connection, ConnectionListener } from "../api/backend";
import type { Update } from "../api/types";
import { callEngine } from "./engine";
import { annotate } from "./store";

/** Follows a match only while the page is in sight, since that is when its clocks should run. */
class DeviceConnection implements Connection {
  private readonly listening = new AbortController();
  private following?: AbortController;

  constructor(
    private readonly id: string,
    private since: number,
    private readonly listener: ConnectionListener,
  ) {
    document.addEventListener("visibilitychange", () => this.follow(), { signal: this.listening.signal });
    void this.follow();
  }

  get ready(): boolean {
    return !this.listening.signal.aborted;
  }

  close(): void {
    if (!this.ready) return;
    this.listening.abort();
    this.following?.abort();
    this.listener.onClose();
  }

  private async follow(): Promise<void> {
    this.following?.abort();
    if (document.hidden) return;
    this.following = new AbortController();
    const { signal } = this.following;
    const onPart = (update: Update): void => {
      if (signal.aborted) return;
      this.since = update.match.seq;
      annotate(this.id, { view: update.match }).catch(() => {});
      this.listener.onUpdate(update);
    };
    // A frozen tab may have missed the news of another's moves.
    await callEngine(`POST /device/matches/${this.id}/changed`)
      .then(() => callEngine(`GET /api/v1/matches/${this.id}/live?since=${this.since}`, undefined, { signal, onPart }))
      .catch(() => signal.aborted || this.close());
  }
}

/** The engine in this browser. It has one player, and so needs no token. */
export const deviceBackend: Backend = {
  request: (method, path, _, body) => callEngine(`${method} ${path}`, body),
  text: (path, signal) => callEngine(`GET ${path}`, undefined, { signal }),
  connect: (id, _, since, listener) => new DeviceConnection(id, since, listener),

  async *upload<Line>(path: string, file: Blob, signal: AbortSignal): AsyncGenerator<Line> {
    const lines = new ReadableStream<Line>({
      start(stream) {
        const onPart = (line: Line): void => stream.enqueue(line);
        const end = (last: Line | null): void => {
          if (last) onPart(last);
          stream.close();
        };
        callEngine<Line | null>(`POST ${path}`, file, { signal, onPart }).then(end, (error) => stream.error(error));
      },
    }).getReader();
    for (let read = await lines.read(); !read.done; read = await lines.read()) yield read.value;
  },
};
