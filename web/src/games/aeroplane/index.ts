import type { Game } from "../contract";
import { AeroplaneBoard } from "./board";
import { options, presets } from "./options";
import { news, remark } from "./outcome";
import { picture } from "./pictures";
import { emblem } from "./plane-art";
import { speech } from "./speech/index";
import { facts, partner, places, score } from "./standing";
import "./airfield.css";
import "./planes.css";
import "./moves.css";
import "./coaching.css";
import "./controls.css";

export const aeroplane: Game = {
  name: "aeroplane",
  picture,
  emblem,
  createBoard: (table) => new AeroplaneBoard(table),
  speech,
  remark,
  news,
  score,
  facts,
  places,
  partner,
  usualSeats: ["blue", "green"],
  childOptions: "planes=2",
  options,
  presets,
  lessonCount: 12,
};
