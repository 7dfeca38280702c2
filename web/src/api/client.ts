import { routeUrl } from "../core/address";
import { lookUp, t } from "../core/text";
import { announce } from "../people/changes";
import { tokens } from "./keys";
import { forgetPassword, passwordHeader } from "./password";
import { errorFor, Refused, refusedWith } from "./refused";

const TIMEOUT_MS = 10_000;

export function wordsFor(error: unknown): string {
  if (!(error instanceof Refused)) return t("error.unreachable");
  const { code, detail } = error.problem;
  return lookUp(`error.${code}`, { detail }) ?? t("error.other", { detail });
}

/** As `fetch`, and throws unless the answer is a success. */
export async function send(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(routeUrl(path), init);
  if (response.ok) return response;
  // A failure in any other form comes from a proxy that cannot reach the server.
  if (response.headers.get("Content-Type") !== "application/problem+json") throw new Error(response.statusText);
  const error = errorFor(await response.json());
  if (refusedWith(error, "profile-deleted")) announce("deleted");
  // Or each request in the background would count as a guess.
  if (refusedWith(error, "wrong-password")) forgetPassword();
  throw error;
}

/** With `slowestBytesPerMs`, the time that the body takes to send is added to the wait for the answer. */
export async function request<Reply>(
  method: string,
  path: string,
  token: string,
  body?: unknown,
  slowestBytesPerMs = Infinity,
): Promise<Reply> {
  const text: string | undefined = JSON.stringify(body);
  const response = await send(path, {
    method,
    // A proxy that asks for a password needs Authorization for itself.
    headers: { "Content-Type": "application/json", ...(token && { "Playfield-Token": token }), ...passwordHeader() },
    body: text,
    signal: AbortSignal.timeout(TIMEOUT_MS + Math.ceil((text?.length ?? 0) / slowestBytesPerMs)),
  });
  return response.status === 204 ? (undefined as Reply) : response.json();
}

export async function forgetOnServer(id: string, holders: string[] = tokens()): Promise<void> {
  await Promise.all(holders.map((token) => request("DELETE", `/site/matches/${id}`, token)));
}
