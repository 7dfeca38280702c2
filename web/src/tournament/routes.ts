import { hasServer } from "../api/server";
import { t } from "../core/text";
import { messagePage } from "../pages/frame";

/** The pages under /t: `new`, or a tournament's id with a part of it. */
export async function tournamentRoute(
  _id: string,
  _part: string | undefined,
  _signal: AbortSignal,
): Promise<HTMLElement> {
  if (!hasServer) return messagePage(t("tournament.needsServer"));
  return messagePage(t("error.no-such-page"));
}
