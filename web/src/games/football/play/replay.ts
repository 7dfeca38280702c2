import type { MatchEvent } from "../../../api/types";
import { fill } from "../../../core/dom";
import { beat } from "../../../core/motion";
import { sound } from "../../../core/sound";
import { t } from "../../../core/text";
import { type Position, pawnOn } from "../position";
import { roundNews } from "../rounds";
import { outcomeText } from "../summary";
import { detailOf, endOf, type Side, startOf } from "../wire";
import type { Stage } from "./stage";

const BEFORE_KICK_MS = 180;

/** Plays a move on the stage, but for the part that its player has already made by hand. */
export async function replay(stage: Stage, event: MatchEvent, before: Position, after: Position): Promise<void> {
  fill(stage.trail);
  if (event.move?.startsWith("=")) return replayLineUp(stage, event.seat as Side, after);

  const { pieces, table } = stage;
  const { run, ball } = detailOf(event);
  const staged = run.length > 0 && pawnOn(pieces.position, endOf(run)) && !pawnOn(pieces.position, startOf(run));
  if (!staged) {
    pieces.show(before);
    if (run.length > 0) await pieces.run(run);
    if (run.length > 0 && ball.length > 0) await beat(BEFORE_KICK_MS);
  }
  if (ball.length > 0) await pieces.kick(ball);

  if (event.goal === "none") {
    sound("whistle");
    await table.announce(t("football.announce.shotClock"));
  } else if (event.goal) {
    await table.announce(outcomeText(event), event);
  }
  const news = roundNews(event);
  if (news) await table.announce(news);
}

async function replayLineUp({ pieces }: Stage, side: Side, after: Position): Promise<void> {
  const inPlace = after.pawns.every(({ field, side }) => pawnOn(pieces.position, field)?.side === side);
  pieces.show(after);
  if (!inPlace) await pieces.runOut(side);
  if (after.pawns.some((pawn) => pawn.side !== side)) sound("whistle");
}
