import { sleep } from "../core/motion";
import { lookUp, t } from "../core/text";
import type { Problem } from "./types";

const TIMEOUT_MS = 10_000;
const LONGEST_RETRY_MS = 4000;

/** The server has answered, and said no. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export function refusedWith(error: unknown, code: string): boolean {
  return error instanceof Refused && error.problem.code === code;
}

export function wordsFor(error: unknown): string {
  if (!(error instanceof Refused)) return t("error.unreachable");
  const { code, detail } = error.problem;
  return lookUp(`error.${code}`, { detail }) ?? t("error.other", { detail });
}

/** As `fetch`, and throws unless the answer is a success. */
export async function send(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(path, init);
  if (response.ok) return response;
  // A server without its database is as good as away.
  if (response.status === 503) throw new Error(response.statusText);
  // Any other failure is a proxy's, standing in for a server that is away.
  if (response.headers.get("Content-Type") !== "application/problem+json") throw new Error(response.statusText);
  throw new Refused(await response.json());
}

export async function request<Reply>(method: string, path: string, token: string, body?: unknown): Promise<Reply> {
  const response = await send(path, {
    method,
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return response.status === 204 ? (undefined as Reply) : response.json();
}

/** Repeats a request until the server answers it. Once the signal has aborted, it never settles. */
export async function persist<Reply>(attempt: () => Promise<Reply>, signal: AbortSignal): Promise<Reply> {
  for (let wait = 250; !signal.aborted; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    try {
      const reply = await attempt();
      if (!signal.aborted) return reply;
    } catch (error) {
      if (error instanceof Refused && !error.problem.retry_after && !signal.aborted) throw error;
      await sleep(wait);
    }
  }
  return new Promise(() => {});
}
