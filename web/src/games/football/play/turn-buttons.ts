import { t } from "../../../core/text";
import type { TurnChoices } from "../wire";
import { type Draft, passOf } from "./draft";
import type { Session } from "./session";

/** Shows the buttons for a draft. `takeBack` undoes its last part. */
export function showButtons(
  { controls, play }: Session,
  draft: Draft,
  choices: TurnChoices,
  takeBack: () => void,
): void {
  const back = { icon: "undo", look: "round", press: takeBack } as const;
  if (draft.aimed) {
    controls.show({ ...back, action: "undo-bounce", label: t("football.aim.undo") });
    return;
  }
  const run = draft.staged?.kicks && draft.staged.run;
  const pass = passOf(draft, choices);
  controls.show(
    run && { ...back, action: "undo-run", label: t("football.action.undoRun") },
    run?.may_end && {
      action: "end-turn",
      label: t("football.action.endTurn"),
      icon: "check",
      look: draft.staged?.kicks?.length ? undefined : "primary",
      press: () => play(run.move),
    },
    Boolean(draft.chosen) &&
      choices.must_kick && { ...back, action: "back-to-kick", label: t("football.action.backToKick") },
    pass && { action: "pass-ball", label: t("football.action.pass"), look: "primary", press: () => play(pass.move) },
  );
}
