import type { Setup, Standing } from "../../../api/types";
import { type Choice, question } from "../../../core/choices";
import { html } from "../../../core/dom";
import { t } from "../../../core/text";
import { drawingOf, ownPitches } from "../../../pitch-editor/shelf";
import type { Edited, Editor } from "../../contract";
import { builtInDrawing, pitchOf } from "../built-in";
import { PITCHES } from "../options";
import { parsePitch } from "../pitch";
import { parsePosition, writePosition } from "../position";
import { SIDES, type Side } from "../wire";
import { Arrangement } from "./arrangement";
import { carryOver, withBothSides } from "./formation";

export function createEditor(start: Setup & Standing, onChange: (edited: Edited) => void): Editor {
  let { options, pitch: drawing } = start;
  let turn = start.turn as Side;
  const report = (): void =>
    onChange({ options, pitch: drawing, seats: start.seats, turn, position: writePosition(board.position, turn) });
  const board: Arrangement = new Arrangement(() => {
    byHand = { pitch: board.pitch, position: board.position };
    report();
  });
  const given = parsePosition(start.position);
  /** Each pitch gets the pieces from here, so that a look at a smaller one loses nothing. */
  let byHand = { pitch: pitchOf(start), position: withBothSides(pitchOf(start), given) };
  board.show(byHand.pitch, byHand.position);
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
  const offered = pitchChoices(start.pitch ?? "");
  const pitches = question({
    name: "pitch",
    label: t("football.option.pitch"),
    choices: offered,
    chosen: offered.find((choice) => isSame(choice.drawing, start.pitch ?? ""))?.value ?? "",
    choose: (value) => {
      const builtIn = PITCHES.find((name) => name === value);
      drawing = offered.find((choice) => choice.value === value)?.drawing;
      // A drawing overrides the option.
      options = options.replace(/\bpitch=[^,]*/, `pitch=${builtIn ?? "classic"}`);
      const pitch = pitchOf({ pitch: drawing });
      board.show(pitch, carryOver(byHand.position, byHand.pitch, pitch));
      report();
    },
  });
  const hint = html("p", { class: "hint" }, t("football.editor.hint"));
  return { element: board.element, controls: html("div", { class: "fb-editor-controls" }, mover, pitches, hint) };
}

type PitchChoice = Choice<string> & { drawing: string };

/** The server writes a drawing in its own way, so texts cannot be compared. */
function isSame(one: string, other: string): boolean {
  return JSON.stringify(parsePitch(one)) === JSON.stringify(parsePitch(other));
}

/** The built-in pitches, the device's own, and the given one if it is none of those. */
function pitchChoices(given: string): PitchChoice[] {
  const known = [
    ...PITCHES.map((name) => ({
      value: name,
      label: t(`football.option.pitch.${name}`),
      drawing: builtInDrawing(name),
    })),
    ...ownPitches()
      .filter(({ sound }) => sound)
      .map((own) => ({ value: `own-${own.id}`, label: own.name, drawing: drawingOf(own) })),
  ];
  if (known.some(({ drawing }) => isSame(drawing, given))) return known;
  return [...known, { value: "given", label: t("football.editor.givenPitch"), drawing: given }];
}
