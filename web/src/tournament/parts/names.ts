import "./names.css";
import { html } from "../../core/dom";
import { icon } from "../../core/icons";
import { widthOf } from "../../core/shorten";
import { isolate, listOf, t } from "../../core/text";
import { botName, gameName, outsideBotName } from "../../games/names";
import { faceOf } from "../../people/seats";
import type { Entrant, Public } from "../wire.gen";

/** In small letters. A wider word does not fit on a step of a phone's podium. */
const SHORT_WORD = 9;

export function tournamentName({ request }: Pick<Public, "request">): string {
  return request.name || t("tables.unnamed", { game: gameName(request.game) });
}

/** Bots of one level are numbered. */
export function entrantName(view: Public, entrant: Entrant): string {
  if (entrant.kind === "outside-bot") return outsideBotName(entrant.name);
  if (entrant.name) return entrant.name;
  const name = botName(view.request.game, entrant.level);
  const alike = view.entrants.filter((other) => !other.name && other.level === entrant.level);
  return alike.length > 1 ? `${name} ${alike.findIndex(({ id }) => id === entrant.id) + 1}` : name;
}

function entrantsOf(view: Public, ids: number[]): Entrant[] {
  return ids.flatMap((id) => view.entrants.find((entrant) => entrant.id === id) ?? []);
}

export function sideName(view: Public, ids: number[]): string {
  return listOf(entrantsOf(view, ids).map((entrant) => isolate(entrantName(view, entrant))));
}

export function entrantFace(view: Public, { kind, level, picture }: Entrant): SVGSVGElement {
  const outside = kind === "outside-bot";
  return (
    faceOf(view.request.game, { kind: kind === "bot" ? "bot" : "person", level, picture, outside }) ?? icon("person")
  );
}

/** The faces and names of an entrant or a team. */
export function sideBadge(view: Public, ids: number[]): HTMLElement {
  const members = entrantsOf(view, ids).map((entrant) =>
    html("span", {}, entrantFace(view, entrant), html("bdi", {}, entrantName(view, entrant)), " "),
  );
  const long = entrantsOf(view, ids).some(({ name }) => name.split(" ").some((word) => widthOf(word) > SHORT_WORD));
  return html("span", { class: "side-badge", "data-long": long }, ...members);
}

export function roundName({ plan, rounds }: Public, round: number): string {
  const tables = rounds.find(({ number }) => number === round)?.tables.filter((table) => !table.third_place).length;
  if (plan.format === "knockout") {
    if (round === plan.rounds) return t("tables.final");
    if (round === plan.rounds - 1) return t("tables.semiFinals");
    if (round === plan.rounds - 2 && tables === 4) return t("tables.quarterFinals");
  }
  return t("tables.round", { round, rounds: plan.rounds });
}

export const includesAny = (ids: number[], wanted: number[] = []): boolean => ids.some((id) => wanted.includes(id));
