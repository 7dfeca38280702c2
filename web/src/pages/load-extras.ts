import { retryWithNotice } from "../api/retry-notice";
import { server } from "../api/server";

type Extras = typeof import("./extras");

const openedAt = location.href;
let loaded: Extras | undefined;
let failures = 0;

/** Makes one attempt to fetch the script of the extra pages. */
export async function importExtras(): Promise<Extras> {
  // A browser never asks again for an address whose import has failed.
  const again = new URL(`${server.extras}?retry=${failures}`, location.href);
  try {
    loaded ??= (await (failures === 0 ? import("./extras") : import(again.href))) as Extras;
    return loaded;
  } catch (error) {
    failures++;
    throw error;
  }
}

/** Fetches the script of the extra pages, for as long as that takes. */
export function loadExtras(signal: AbortSignal): Promise<Extras> {
  return retryWithNotice(() => importExtras().catch(reloadIfOutdated), signal);
}

/** A newer version of the site has other files. A page that has only just been opened is of that version. */
async function reloadIfOutdated(error: unknown): Promise<never> {
  if (location.href !== openedAt) {
    const { status } = await fetch(server.extras, { method: "HEAD", cache: "no-store" });
    if (status === 404) location.reload();
  }
  throw error;
}
