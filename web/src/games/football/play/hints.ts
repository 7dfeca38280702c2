import { type Child, fill } from "../../../core/dom";
import { type MessageKey, t } from "../../../core/text";
import { drawBall } from "../art/figures";
import { drawRoute } from "../art/marks";
import { group, placed } from "../art/shapes";
import { pawnOn } from "../position";
import { endOf, type Side, startOf, type TurnChoices } from "../wire";
import { footCue, ghost, kickCue, kickRays, pawnCue } from "./cues";
import { type Draft, kicksOf, passOf, type Step, stepsOf } from "./draft";
import type { Stage } from "./stage";

/** Shows everything that can be done with a draft. */
export function showDraft(stage: Stage, draft: Draft, choices: TurnChoices, side: Side): void {
  const { ball } = stage.pieces.position;
  const aiming = !draft.chosen && kicksOf(draft, choices).length > 0;
  const cueOf = (step: Step): Child => {
    if (step.does === "kick") return kickCue(stage, step.kick);
    if (step.does === "run") return footCue(stage, step.field, side, "run");
    return step.does === "choose" && !draft.chosen && !draft.staged && pawnCue(stage, step.field, "ready");
  };
  stage.clearHints();
  fill(
    stage.cues,
    aiming && kickRays(stage, kicksOf(draft, choices)),
    ...stagedRun(stage, draft),
    (aiming || choices.must_kick) && pawnCue(stage, ball, "kicker"),
    draft.chosen && pawnCue(stage, draft.chosen, "chosen"),
    ...stepsOf(draft, choices, ball).map(cueOf),
  );
  if (!draft.staged || draft.staged.kicks) stage.table.prompt(t(promptFor(draft, choices)));
}

function stagedRun(stage: Stage, { staged }: Draft): Child[] {
  const runner = staged && pawnOn(stage.pieces.position, endOf(staged.run.route));
  if (!runner) return [];
  const { route } = staged.run;
  // The ghost invites a tap that takes the run back, so it must not stand on a field that a tap would kick to.
  const mayReturn = staged.kicks?.length === 0;
  return [mayReturn && ghost(stage, runner, startOf(route)), drawRoute(stage.view, route, "run", "past")];
}

function promptFor(draft: Draft, choices: TurnChoices): MessageKey {
  if (draft.staged) {
    if (!draft.staged.run.may_end) return "football.prompt.kickNow";
    return draft.staged.kicks?.length ? "football.prompt.kickOrEnd" : "football.prompt.end";
  }
  if (draft.chosen) return passOf(draft, choices) ? "football.prompt.runOrPass" : "football.prompt.run";
  return choices.must_kick ? "football.prompt.mustKick" : "football.prompt.choose";
}

/** Shows the route and the result of a step, or clears them. */
export function showStep(stage: Stage, step: Step | undefined): void {
  if (step?.does === "kick") {
    const { kick, field } = step;
    const ball = !kick.goal && placed(stage.view.at(field), group("ghost", drawBall()));
    stage.showAim(drawRoute(stage.view, kick.route, "kick", kick.own_goal ? "danger" : "plan"), ball);
    if (kick.outcome) stage.showLabel(field, t(`football.result.${kick.outcome}`));
  } else if (step?.does === "run") {
    const runner = pawnOn(stage.pieces.position, startOf(step.run.route));
    stage.showAim(drawRoute(stage.view, step.run.route, "run", "plan"), runner && ghost(stage, runner, step.field));
  } else {
    stage.showAim();
  }
}
