import { type Child, fill } from "../../../core/dom";
import { type MessageKey, t } from "../../../core/text";
import { drawBall } from "../art/figures";
import { drawAimed, drawRoute } from "../art/marks";
import { group, placed } from "../art/shapes";
import { pawnOn } from "../position";
import { endOf, type Side, startOf, type TurnChoices } from "../wire";
import { isLastLeg } from "./aiming";
import { bounceCue, footCue, ghost, kickCue, kickRays, pawnCue } from "./cues";
import { bouncesOf, type Draft, isKicking, kicksOf, onwardOf, passOf, type Step } from "./draft";
import type { Outset } from "./menu";
import type { Stage } from "./stage";

/** Shows what can be done with a draft. */
export function showDraft(stage: Stage, draft: Draft, outset: Outset, marked: Step[]): void {
  const { choices, aids, side, ball } = outset;
  const kicking = isKicking(draft, choices);
  const cueOf = (step: Step): Child => {
    if (step.does === "kick") return kickCue(stage, step.kick, aids === "all");
    if (step.does === "bounce") return bounceCue(stage, step.field);
    if (step.does === "run") return footCue(stage, step.field, side as Side, "run");
    return step.does === "choose" && !draft.chosen && !draft.staged && pawnCue(stage, step.field, "ready");
  };
  stage.clearHints();
  fill(
    stage.cues,
    kicking && aids === "all" && kickRays(stage, kicksOf(draft, choices)),
    ...stagedRun(stage, draft),
    draft.aimed && drawAimed(stage.view, [ball, ...bouncesOf(draft)]),
    (kicking ? aids !== "few" && !draft.aimed : choices.must_kick) && pawnCue(stage, ball, "kicker"),
    draft.chosen && pawnCue(stage, draft.chosen, "chosen"),
    ...marked.map(cueOf),
  );
  if (onwardOf(draft, choices).kicks)
    stage.table.prompt(t(aidedPrompt(draft, outset, marked) ?? promptFor(draft, choices)));
}

function aidedPrompt(draft: Draft, { choices, aids, ball }: Outset, marked: Step[]): MessageKey | undefined {
  if (aids === "few" && marked[0]?.field === ball) return "football.few.fetch";
  if (aids === "all" || !isKicking(draft, choices)) return undefined;
  if (aids === "few")
    return marked.some((step) => step.does === "kick" && step.kick.goal) ? "football.few.score" : "football.few.kick";
  if (draft.aimed) return isLastLeg(bouncesOf(draft)) ? "football.aim.last" : "football.aim.on";
  return draft.staged ? "football.aim.first" : "football.aim.mustKick";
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

/** Shows the route and the result of a step, or clears them. A leg begins at `from`. */
export function showStep(stage: Stage, step: Step | undefined, from: string): void {
  const ghostBall = (field: string): SVGGElement => placed(stage.view.at(field), group("ghost", drawBall()));
  if (step?.does === "kick") {
    const { kick, field } = step;
    const route = kick.route.slice(kick.route.indexOf(from));
    stage.showAim(
      drawRoute(stage.view, route, "kick", kick.own_goal ? "danger" : "plan"),
      !kick.goal && ghostBall(field),
    );
    if (kick.outcome) stage.showLabel(field, t(`football.result.${kick.outcome}`));
  } else if (step?.does === "run") {
    const runner = pawnOn(stage.pieces.position, startOf(step.run.route));
    stage.showAim(drawRoute(stage.view, step.run.route, "run", "plan"), runner && ghost(stage, runner, step.field));
  } else if (step?.does === "bounce") {
    stage.showAim(drawRoute(stage.view, [from, step.field], "kick", "plan"));
  } else {
    stage.showAim(step?.does === "shoot" && ghostBall(step.field));
  }
}
