// The server keeps a copy of the device's tokens in a cookie, which outlasts what scripts store.

import { request } from "../api/client";
import type { Keys } from "../api/wire.gen";
import {
  addToRoster,
  currentTokens,
  droppedTokens,
  forgetDropped,
  hasRoster,
  roster,
  saveRoster,
  type Tokens,
} from "./roster";

let exchanging: Promise<unknown> = Promise.resolve();

/** One exchange at a time, since each builds on the cookie that the last has set. */
function exchange(keys: () => Keys): Promise<Keys> {
  const exchanged = exchanging.then(async () => {
    const sent = keys();
    const kept = await request<Keys>("POST", "/site/keys", "", sent);
    if (sent.dropped?.length) forgetDropped(sent.dropped);
    return kept;
  });
  exchanging = exchanged.catch(() => {});
  return exchanged;
}

function learn({ profiles }: Keys): void {
  const wanted = (profiles as Tokens[]).filter(([own]) => !droppedTokens().includes(own));
  if (!hasRoster()) saveRoster(wanted);
  for (const tokens of wanted) addToRoster(tokens);
}

/** Takes the cookie's profiles where storage has none. Returns whether there were any. */
export async function restoreFromCookie(): Promise<boolean> {
  const kept = await exchange(() => ({ profiles: [] }));
  learn(kept);
  return kept.profiles.length > 0;
}

/** The current profile goes first, which makes it the current one when they are restored. Returns whether the cookie was there. */
export async function renewCookie(): Promise<boolean> {
  const kept = await exchange(() => ({ profiles: [currentTokens(), ...roster()], dropped: droppedTokens() }));
  learn(kept);
  return kept.found === true;
}

let hasCookie: Promise<boolean> | undefined;

/** Whether this device will know its profiles after a reload. While the server cannot tell, it is taken to. */
export async function profilesAreKept(): Promise<boolean> {
  if (saveRoster(roster())) return true;
  // Only a second request can show that the first has set the cookie.
  hasCookie ??= renewCookie().then((found) => found || renewCookie());
  return hasCookie.catch(() => {
    hasCookie = undefined;
    return true;
  });
}
