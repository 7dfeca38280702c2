import { retryWithNotice } from "../api/retry-notice";
import { server } from "../api/server";
import { language } from "../core/text";

type Extras = typeof import("./extras");

const openedAt = location.href;
let loaded: Extras | undefined;
let failures = 0;

/** Makes one attempt to fetch the messages and the script of the extra pages. */
export async function importExtras(): Promise<Extras> {
  // A browser never asks again for an address whose import has failed.
  const fresh = (address: string): string =>
    new URL(failures ? `${address}?retry=${failures}` : address, location.href).href;
  const messages = server.languages.find(({ tag }) => tag === language)?.extras;
  try {
    // The script reads some of its messages as it starts.
    if (messages && !loaded) await import(fresh(messages));
    loaded ??= (await (failures === 0 ? import("./extras") : import(fresh(server.extras)))) as Extras;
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
