// What a page and an engine's worker say to each other. internal/ui/device/worker_js.go is the other end.

/** The first message to a worker is the gzipped module, and these follow. */
export type ToWorker =
  | { type: "request"; id: number; route: string; body: Uint8Array }
  | { type: "cancel"; id: number }
  | { type: "answer"; id: number; json: string }
  | { type: "failure"; id: number; error: string };

/** The worker's questions, each of which gets an answer or a failure. */
export type Question = "append" | "read" | "suggest";

export interface FromWorker {
  type: "ready" | "stopped" | "part" | "reply" | "refusal" | Question;
  id: number;
  json: string;
}
