import { randomText } from "../core/random";
import { recall, remember } from "../core/storage";

const tokenForm = /^[\w-]{22,128}$/;

/** The tokens that this device holds: first its own, then those that private links have brought. */
export function tokens(): [string, ...string[]] {
  const [own = randomText(), ...others] = recall<string[]>("tokens", []);
  remember("tokens", [own, ...others]);
  return [own, ...others];
}

/** Takes the tokens of a private link, and removes them from the address so that sharing it is safe. */
export function adoptLinkedTokens(): void {
  const linked = new URLSearchParams(location.hash.slice(1)).getAll("key");
  if (linked.length === 0) return;
  remember("tokens", [...new Set([...tokens(), ...linked.filter((token) => tokenForm.test(token))])]);
  history.replaceState(null, "", location.pathname);
}

/** The tokens follow the #, which browsers send to no server. */
export function privatePath(path: string, keys: string[]): string {
  return `${path}#${keys.map((token) => `key=${token}`).join("&")}`;
}
