import { Refused, refusedWith } from "../api/refused";
import { hasServer, server } from "../api/server";
import type { Change } from "../api/wire.gen";
import { recall, remember } from "../core/storage";
import { t } from "../core/text";
import { standingToast, toast } from "../core/toasts";
import { type CallOptions, EngineWorker } from "./engine-worker";
import { appendChanges, onStoreChange, readLog } from "./store";

/** A wait for the engine that is shorter than this goes unmentioned. */
const NOTICE_AFTER_MS = 1500;
const THINKER_AFTER_MS = 1500;
/** The routes of internal/ui/device that may take long. */
const THINKING = /\/(hint|judge|danger|try|reveal|review|pitch)$/;

let downloading: Promise<ArrayBuffer> | undefined;

function download(): Promise<ArrayBuffer> {
  downloading ??= fetch(server.engine ?? "")
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(new Error(response.statusText))))
    .catch((error) => {
      downloading = undefined;
      throw location.protocol === "file:" ? new Refused({ code: "needs-host", detail: String(error) }) : error;
    });
  return downloading;
}

const thinker = new EngineWorker(server.worker ?? "", download);
const keeper = new EngineWorker(server.worker ?? "", download, {
  read: readLog,
  suggest: (turn) => thinker.call("POST /device/suggest", turn),
  // A bot's move has no caller to refuse, so the failure is told here.
  append: (changes: Change[]) =>
    appendChanges(changes).catch((error) => {
      toast(t("error.not-stored"));
      throw error;
    }),
});

onStoreChange(({ id, kind }) => {
  if (kind !== "own" && keeper.started) keeper.call(`POST /device/matches/${id}/changed`).catch(() => {});
});

let running = false;
let cannotRun = false;

export const engineIsRunning = (): boolean => running;

/** Whether the engine can be had without a download, or is all there is. */
export function engineIsHere(): boolean {
  if (!hasServer) return true;
  const cached = Boolean(navigator.serviceWorker?.controller) || recall("engine", "") === server.engine;
  return Boolean(server.engine) && !cannotRun && (running || cached);
}

export async function startEngine(): Promise<void> {
  try {
    await keeper.start();
  } catch (error) {
    cannotRun = refusedWith(error, "no-engine");
    throw error;
  }
  // The second worker's script must be fetched while there is a connection, but not while a match is opening.
  setTimeout(() => thinker.start().catch(() => {}), THINKER_AFTER_MS);
  if (hasServer) remember("engine", server.engine);
  running = true;
}

export async function callEngine<Reply>(route: string, body?: unknown, options?: CallOptions): Promise<Reply> {
  if (!running) await startWithNotice();
  return (THINKING.test(route) ? thinker : keeper).call(route, body, options);
}

async function startWithNotice(): Promise<void> {
  let notice: HTMLElement | undefined;
  const timer = setTimeout(() => {
    notice = standingToast(t("device.loading"));
  }, NOTICE_AFTER_MS);
  await startEngine().finally(() => {
    clearTimeout(timer);
    notice?.remove();
  });
}
