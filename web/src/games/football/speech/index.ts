import { t } from "../../../core/text";
import type { Speech } from "../../speech";
import { pitchOf } from "../built-in";
import { parsePosition } from "../position";
import type { Danger } from "../wire";
import { tellAround, tellField, tellOverview, tellPieces, tellThreats } from "./looking";
import { tellBall, tellMove } from "./moves";
import { choices, prompt, read } from "./turns";

export const speech: Speech = {
  help: () => t("access.football.help"),
  move: (move, { position }) => tellMove(move, parsePosition(position)),
  pieces: (spot) => tellPieces(pitchOf(spot), parsePosition(spot.position)),
  at: (field, spot) => tellField(pitchOf(spot), parsePosition(spot.position), field),
  around: (field, spot) => tellAround(pitchOf(spot), parsePosition(spot.position), field),
  threats: (danger, { position }) => tellThreats(danger as Danger, parsePosition(position)),
  overview: ({ position }) => tellOverview(parsePosition(position)),
  questions: ({ position }) => ({ ball: () => tellBall(parsePosition(position)) }),
  prompt,
  choices,
  read,
};
