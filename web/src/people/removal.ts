import { forgetLastKnown } from "../api/last-known";
import { hasServer } from "../api/server";
import { forget } from "../core/storage";
import { t } from "../core/text";
import { keepersOf, leaveToOthers } from "../device/keepers";
import { rowsOnDevice } from "../device/lists";
import { annotate, removeMatch } from "../device/store";
import { itemsKey, itemsOf, putItems } from "./items";
import { switchTo } from "./profiles";
import { currentTokens, dropFromRoster, setAdopted, tokensOf } from "./roster";

function drop(token: string, successor?: string): void {
  const wasCurrent = currentTokens()[0] === token;
  dropFromRoster(token);
  forget(itemsKey(token));
  forgetLastKnown(token);
  // The front page's last lists have its token and its matches.
  forget("inboxes");
  if (wasCurrent) switchTo(successor ?? currentTokens()[0]);
}

/** Takes a profile off this device, with its items and the matches here that no other has. The server keeps what it has. */
export async function removeFromDevice(token: string): Promise<void> {
  for (const row of await rowsOnDevice(token))
    await (keepersOf(row).length > 1 ? leaveToOthers(row, token) : removeMatch(row.id));
  drop(token);
}

/** Says what deleting a profile will do. An adopted token may be somebody else's, so it is only given up. */
export function deletionWords(token: string): string {
  if (!hasServer) return t("profile.delete.alone");
  const adopted = tokensOf(token)?.[1] === undefined ? [] : [t("profile.delete.adopted")];
  return [t("profile.delete.detail"), ...adopted].join(" ");
}

/** Makes one profile of two that are the same person. */
export async function mergeOnDevice(token: string, into: string): Promise<void> {
  for (const { id } of await rowsOnDevice(token)) await annotate(id, { owner: into });
  putItems(itemsOf(token), into);
  setAdopted(
    into,
    [into, token].flatMap((own) => tokensOf(own)?.slice(1) ?? []),
  );
  drop(token, into);
}
