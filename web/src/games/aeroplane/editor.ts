import type { Setup, Standing } from "../../api/types";
import { question } from "../../core/choices";
import { fill, html } from "../../core/dom";
import { listOf, t } from "../../core/text";
import type { Edited, Editor } from "../contract";
import { Arrangement } from "./arrangement";
import { BASE, type PlaneAt, readPosition, SEATS, type Seat, writePosition } from "./model";
import { inTeams } from "./options";
import { seatName } from "./outcome";
import { emblem } from "./plane-art";

/** Every way to seat two or more, the fewest first. */
const seatings = Array.from({ length: 2 ** SEATS.length }, (_, set) => SEATS.filter((_, bit) => set & (1 << bit)))
  .filter((seats) => seats.length > 1)
  .sort((a, b) => a.length - b.length);

const seatingName = (seats: Seat[]): string =>
  seats.length === SEATS.length ? t("aeroplane.editor.allSeats") : listOf(seats.map(seatName));

export function createEditor(start: Setup & Standing, onChange: (edited: Edited) => void): Editor {
  const { planes } = readPosition(start.position);
  let seats = start.seats as Seat[];
  let count = planes.length / seats.length;
  let turn = start.turn as Seat;
  let teams = inTeams(start.options);

  const report = (): void => {
    const options = new Map(start.options.split(",").map((option) => option.split("=") as [string, string]));
    options.set("seats", seats.join("+")).set("first", turn).set("planes", String(count));
    options.set("teams", teams && seats.length === SEATS.length ? "on" : "off");
    const written = [...options].map((option) => option.join("=")).join(",");
    onChange({ options: written, seats, turn, position: writePosition(board.planes, turn) });
  };
  const board = new Arrangement(report);
  const mover = html("div");
  const askWhoMoves = (): void =>
    fill(
      mover,
      question({
        name: "turn",
        label: t("aeroplane.editor.turn"),
        hint: t("aeroplane.editor.hint"),
        choices: seats.map((seat) => ({ value: seat, label: seatName(seat), picture: () => emblem(seat) })),
        chosen: turn,
        choose: (seat) => {
          turn = seat;
          report();
        },
      }),
    );
  const teamQuestion = question({
    name: "teams",
    label: t("aeroplane.option.teams"),
    choices: (["off", "on"] as const).map((value) => ({ value, label: t(`aeroplane.option.teams.${value}`) })),
    chosen: teams ? "on" : "off",
    choose: (value) => {
      teams = value === "on";
      report();
    },
  });
  const askAboutSeats = (): void => {
    askWhoMoves();
    teamQuestion.hidden = seats.length < SEATS.length;
  };
  const reseat = (): void => {
    if (!seats.includes(turn)) turn = seats[0] as Seat;
    board.show(seats.flatMap((seat) => fleetOf(board.planes, seat, count)));
    askAboutSeats();
    report();
  };

  board.show(planes);
  askAboutSeats();
  const controls = html(
    "div",
    { class: "aero-editor-controls" },
    mover,
    question({
      name: "seats",
      label: t("aeroplane.editor.seats"),
      choices: seatings.map((each) => ({ value: each.join("+"), label: seatingName(each) })),
      chosen: seats.join("+"),
      choose: (value) => {
        seats = value.split("+") as Seat[];
        reseat();
      },
    }),
    teamQuestion,
    question({
      name: "planes",
      label: t("aeroplane.option.planes"),
      choices: ["1", "2", "3", "4"].map((value) => ({ value, label: value })),
      chosen: String(count),
      choose: (value) => {
        count = Number(value);
        reseat();
      },
    }),
  );
  return { element: board.element, controls };
}

/** Keeps a seat's foremost planes, and makes up the number from its base. */
function fleetOf(planes: PlaneAt[], seat: Seat, count: number): PlaneAt[] {
  const own = planes.filter((plane) => plane.seat === seat).sort((a, b) => b.step - a.step);
  return Array.from({ length: count }, (_, index) => own[index] ?? { seat, step: BASE });
}
