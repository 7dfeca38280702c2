import type { Game } from "../contract";
import { aids } from "./aids";
import { options, presets } from "./options";
import { emblem, picture } from "./pictures";
import { FootballBoard } from "./play/board";
import { briefRound } from "./rounds";
import { speech } from "./speech/index";
import { facts, news, remark, score } from "./summary";
import "./art/ground.css";
import "./art/figures.css";
import "./art/marks.css";
import "./play/board.css";

export const football: Game = {
  name: "football",
  picture,
  emblem,
  createBoard: (table) => new FootballBoard(table),
  speech,
  remark,
  news,
  score,
  facts,
  round: briefRound,
  usualSeats: ["home", "away"],
  childOptions: "pitch=junior,first=coin",
  aids,
  options,
  presets,
  lessonCount: 16,
};
