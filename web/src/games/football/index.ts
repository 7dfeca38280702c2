import type { Game } from "../contract";
import { aids } from "./aids";
import { builtInPitch } from "./built-in";
import { createEditor } from "./editor/editor";
import { lessons } from "./learn/lessons";
import { options, presets } from "./options";
import { emblem, picture } from "./pictures";
import { parsePitch } from "./pitch";
import { FootballBoard } from "./play/board";
import { footballKit } from "./print";
import { briefRound } from "./rounds";
import { rules } from "./rules/sections";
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
  rules,
  lessons,
  printKit: (area, { pitch, value } = { value: "", label: "" }) =>
    footballKit(pitch ? parsePitch(pitch) : builtInPitch(value.replace("pitch=", "")), area),
  createEditor,
};
