import type { Setup, Standing } from "../../../api/types";
import { question } from "../../../core/choices";
import { html } from "../../../core/dom";
import { t } from "../../../core/text";
import type { Editor } from "../../contract";
import { optionOf } from "../../options";
import { builtInPitch, pitchOf } from "../built-in";
import { PITCHES } from "../options";
import { parsePosition, writePosition } from "../position";
import { SIDES, type Side } from "../wire";
import { Arrangement } from "./arrangement";
import { withBothSides } from "./formation";

export function createEditor(
  start: Setup & Standing,
  onChange: (edited: { options: string; position: string }) => void,
): Editor {
  let { options } = start;
  let turn = start.turn as Side;
  const report = (): void => onChange({ options, position: writePosition(board.position, turn) });
  const board = new Arrangement(report);
  const given = parsePosition(start.position);
  board.show(pitchOf(start), withBothSides(pitchOf(start), given));
  // Filling in a side is a change too, but the page has no editor to hear it from yet.
  if (board.position.pawns.length > given.pawns.length) queueMicrotask(report);

  const mover = question({
    name: "turn",
    label: t("football.editor.turn"),
    choices: SIDES.map((side) => ({ value: side, label: t(`football.seat.${side}`) })),
    chosen: turn,
    choose: (side) => {
      turn = side;
      report();
    },
  });
  const builtIn = PITCHES.find((name) => name === optionOf(options, "pitch"));
  const pitches =
    builtIn &&
    question({
      name: "pitch",
      label: t("football.option.pitch"),
      choices: PITCHES.map((name) => ({ value: name, label: t(`football.option.pitch.${name}`) })),
      chosen: builtIn,
      choose: (name) => {
        const pitch = builtInPitch(name);
        options = options.replace(/\bpitch=[^,]*/, `pitch=${name}`);
        board.show(pitch, withBothSides(pitch, pitch.rows === board.pitch.rows ? board.position : undefined));
        report();
      },
    });
  const hint = html("p", { class: "hint" }, t("football.editor.hint"));
  return { element: board.element, controls: html("div", { class: "fb-editor-controls" }, mover, pitches, hint) };
}
