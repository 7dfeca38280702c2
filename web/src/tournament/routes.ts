import { hasServer } from "../api/server";
import { t } from "../core/text";
import { messagePage } from "../pages/frame";
import { diplomasPage } from "./diplomas/page";
import { makingPage } from "./making";
import { tournamentPage } from "./page";
import { wallPage } from "./wall/page";

/** The pages under /t: `new`, or a tournament's id with a part of it. */
export async function tournamentRoute(id: string, part: string | undefined, signal: AbortSignal): Promise<HTMLElement> {
  if (!hasServer) return messagePage(t("tournament.needsServer"));
  if (!part) return id === "new" ? makingPage(signal) : tournamentPage(id, signal);
  if (part === "wall") return wallPage(id, signal);
  if (part === "diplomas") return diplomasPage(id, signal);
  return messagePage(t("error.no-such-page"));
}
