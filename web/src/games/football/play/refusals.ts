import { confirmFirst } from "../../../core/dialogs";
import { t } from "../../../core/text";
import type { Point } from "../../pointer";
import { pawnOn } from "../position";
import { endOf, startOf, type TurnChoices } from "../wire";
import { whyNot } from "./aiming";
import { bouncesOf, type Draft, isKicking, onwardOf } from "./draft";
import { explainMove, type Session } from "./session";

export function confirmOwnGoal(signal: AbortSignal): Promise<boolean> {
  const yes = { label: t("football.ownGoal.yes"), icon: "warning" } as const;
  return confirmFirst(t("football.ownGoal.question"), t("football.ownGoal.detail"), yes, signal);
}

/** Says why a tap in a turn did nothing: by the rule that forbids it, or by what has to come first. */
export function explainTap(session: Session, draft: Draft, choices: TurnChoices, at: Point): void {
  const { stage, offer } = session;
  const { chosen, staged } = draft;
  const field = stage.fieldAt(at);
  const onward = onwardOf(draft, choices);
  if (!field || !onward.kicks) return;
  const { position } = stage.pieces;
  const pawn = pawnOn(position, field);
  const ask = (move: string): void => void explainMove(session, move, field);

  if (chosen) ask(`${chosen}-${field}`);
  else if (isKicking(draft, choices)) {
    if (field === position.ball) stage.table.explain(t("football.hint.aim"), stage.spot(field));
    // The server would judge the best route to the field, and so tell of it.
    else if (offer.aids === "aim")
      stage.refuse(whyNot(field, bouncesOf(draft), onward, position, stage.view.pitch), field);
    else ask(`${staged?.run.move ?? ""}:${field}`);
  } else if (staged) stage.table.explain(t("football.hint.oneRun"), stage.spot(endOf(staged.run.route)));
  else if (pawn?.side === offer.seat) stage.refuse(t("football.hint.boxedIn"), field);
  else if (pawn) ask(`${field}-${field}`);
  else if (field === position.ball) stage.refuse(t("football.hint.ballTooFar"), field);
  else stage.table.explain(t("football.hint.chooseFirst"), stage.spot(startOf(choices.runs[0]?.route ?? [field])));
}
