import { tokens } from "../api/keys";
import { markSeen } from "../api/seen";
import { noteAwaited } from "../core/badge";
import { tokensOf } from "../people/roster";
import { closeNotice } from "../push/start";
import { type Context, isAsked, isInTurn } from "./context";

/** Tells the inbox, the badge and the notices what this page has shown of its match. */
export class InboxKeeper {
  /** An end that comes while the page is in sight is seen, even if its last moves are still being played back. */
  private shown: boolean;
  private awaited?: boolean;

  constructor(private readonly context: Context) {
    this.shown = context.feed.match.status !== "over";
    const closeIfSeen = (): unknown => document.hidden || closeNotice(context.feed.match.id).catch(() => {});
    const sightChanged = (): void => {
      this.draw(false);
      closeIfSeen();
    };
    document.addEventListener("visibilitychange", sightChanged, { signal: context.signal });
    closeIfSeen();
  }

  draw(resultShown: boolean): void {
    const { match, token } = this.context.feed;
    const invited = match.players[match.invited ?? ""]?.invitation === "pending";
    const awaited = match.notifies === true && (isInTurn(match) || isAsked(match) || invited);
    if (awaited !== this.awaited) noteAwaited(match.id, awaited);
    this.awaited = awaited;
    this.shown ||= resultShown;
    const member = match.you.length > 0 || match.host;
    if (match.status !== "over" || !member || !this.shown || document.hidden) return;
    // The page may be open as another profile than the current one.
    for (const holders of [tokens(), tokensOf(token)]) void markSeen(match.id, holders);
  }
}
