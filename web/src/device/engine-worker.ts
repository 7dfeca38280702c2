import { Refused } from "../api/refused";
import type { FromWorker, Question, ToWorker } from "./messages";

export interface CallOptions {
  signal?: AbortSignal;
  onPart?(part: never): void;
}

interface Pending extends CallOptions {
  resolve(reply: never): void;
  reject(error: Error): void;
}

export type Answers = Partial<Record<Question, (question: never) => Promise<unknown>>>;

/** One copy of the engine. It starts when it is first needed, and again after it has stopped. */
export class EngineWorker {
  private starting?: Promise<Worker>;
  private readonly pending = new Map<number, Pending>();
  private calls = 0;

  constructor(
    private readonly script: string,
    private readonly download: () => Promise<ArrayBuffer>,
    private readonly answers: Answers = {},
  ) {}

  get started(): boolean {
    return this.starting !== undefined;
  }

  start(): Promise<Worker> {
    this.starting ??= this.launch().catch((error) => {
      this.starting = undefined;
      throw error;
    });
    return this.starting;
  }

  /** Calls a route such as "GET /path". A body that is not a file goes as JSON. */
  async call<Reply>(route: string, body?: unknown, options: CallOptions = {}): Promise<Reply> {
    const bytes = await (body instanceof Blob ? body : new Blob([JSON.stringify(body) ?? ""])).arrayBuffer();
    const worker = await this.start();
    options.signal?.throwIfAborted();
    const id = ++this.calls;
    post(worker, { type: "request", id, route, body: new Uint8Array(bytes) });
    options.signal?.addEventListener("abort", () => post(worker, { type: "cancel", id }));
    return new Promise((resolve, reject) => this.pending.set(id, { ...options, resolve, reject }));
  }

  private async launch(): Promise<Worker> {
    const module = await this.download();
    const worker = new Worker(this.script);
    worker.postMessage(module);
    return new Promise((resolve, reject) => {
      const stop = (error: Error): void => {
        worker.terminate();
        reject(error);
        this.starting = undefined;
        for (const { reject } of this.pending.values()) reject(new Error(error.message));
        this.pending.clear();
      };
      worker.onerror = ({ message }) => stop(new Error(message));
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.type === "ready") resolve(worker);
        else if (data.type === "stopped") stop(new Refused({ code: "no-engine", detail: JSON.parse(data.json) }));
        else this.receive(worker, data.type, data.id, JSON.parse(data.json) as never);
      };
    });
  }

  private receive(worker: Worker, type: "part" | "reply" | "refusal" | Question, id: number, value: never): void {
    if (type === "part") {
      this.pending.get(id)?.onPart?.(value);
    } else if (type === "reply" || type === "refusal") {
      const pending = this.pending.get(id);
      this.pending.delete(id);
      if (type === "reply") pending?.resolve(value);
      else pending?.reject(new Refused(value));
    } else {
      this.answers[type]?.(value).then(
        (answer) => post(worker, { type: "answer", id, json: JSON.stringify(answer) }),
        (error) => post(worker, { type: "failure", id, error: String(error) }),
      );
    }
  }
}

function post(worker: Worker, message: ToWorker): void {
  worker.postMessage(message);
}
