import { named, sentence, sentences } from "../../../access/words";
import { t } from "../../../core/text";
import type { Draft, Step } from "../play/draft";
import { type Position, pawnOn } from "../position";
import { pawnName, tellRoutes } from "./moves";

const STEPS = {
  back: "access.football.back",
  bounce: "access.football.bounceHere",
  unbounce: "access.football.unbounce",
  shoot: "access.football.shoot",
} as const;

function pawnAt(position: Position, field: string): string {
  const pawn = pawnOn(position, field);
  return pawn ? pawnName(pawn) : field;
}

/** Says what Enter would do. The field comes first, for those who arrow on quickly. */
export function tellStep(step: Step, position: Position, side: string): string {
  const { field } = step;
  if (step.does === "choose") return t("access.football.choose", { pawn: pawnAt(position, field) });
  if (step.does === "run") return named(field, tellRoutes({ run: step.run.route, ball: [] }, position));
  if (step.does !== "kick") {
    const keeper = step.does === "shoot" && pawnOn(position, field);
    return sentences(t(STEPS[step.does], { field }), keeper && sentence(pawnName(keeper)));
  }
  const { route, goal, own_goal } = step.kick;
  return named(field, tellRoutes({ run: [], ball: route, own_goal }, position, goal ? side : undefined));
}

/** Says how far a turn has come. */
export function tellDraft({ chosen, staged, aimed }: Draft, position: Position): string {
  if (aimed) return t("access.football.bounced", { field: aimed.at(-1)?.field ?? "" });
  if (chosen) return t("access.football.chosen", { pawn: pawnAt(position, chosen) });
  if (!staged) return t("access.football.unchosen");
  const { route, may_end } = staged.run;
  return sentences(
    tellRoutes({ run: route, ball: [] }, position),
    Boolean(staged.kicks?.length) && t(may_end ? "football.prompt.kickOrEnd" : "football.prompt.kickNow"),
    may_end && t("access.football.end"),
  );
}
