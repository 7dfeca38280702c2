import { currentTokens, type Tokens } from "../people/roster";
import { keyIn } from "./links";

/** The current profile's tokens. What it makes or joins, it does with the first. */
export const tokens = (): Tokens => currentTokens();

/** Returns a private link's token, and removes it from the address so that sharing that is safe. */
export function takeLinkedToken(): string | undefined {
  const { hash, pathname, search } = location;
  if (!hash.startsWith("#key=")) return undefined;
  history.replaceState(null, "", pathname + search);
  return keyIn(hash);
}

/** The token follows the #, which browsers send to no server. */
export function privatePath(path: string, token: string): string {
  return `${path}#key=${token}`;
}
