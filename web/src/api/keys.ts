import { randomText } from "../core/random";
import { recall, remember } from "../core/storage";

export const isNewToken = (text: unknown): boolean =>
  typeof text === "string" && /^[\w-]{22,128}$/.test(text) && !tokens().includes(text);

/** The tokens that this device holds: first its own, then those that private links have brought. */
export function tokens(): [string, ...string[]] {
  const [own = randomText(), ...others] = recall<string[]>("tokens", []);
  remember("tokens", [own, ...others]);
  return [own, ...others];
}

/** Returns a private link's token if it is new here, and removes it from the address so that sharing that is safe. */
export function takeLinkedToken(): string | undefined {
  const linked = new URLSearchParams(location.hash.slice(1)).get("key");
  if (linked === null) return undefined;
  history.replaceState(null, "", location.pathname);
  return isNewToken(linked) ? linked : undefined;
}

export function adoptToken(token: string): void {
  remember("tokens", [...tokens(), token]);
}

export function forgetAdoptedTokens(): void {
  remember("tokens", [tokens()[0]]);
}

/** The token follows the #, which browsers send to no server. */
export function privatePath(path: string, token: string): string {
  return `${path}#key=${token}`;
}
