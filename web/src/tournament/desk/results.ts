// Entering and correcting a table's result.

import { button } from "../../core/buttons";
import { type Choice, dropDown, question } from "../../core/choices";
import { type Child, html } from "../../core/dom";
import { t } from "../../core/text";
import type { TournamentFeed } from "../feed";
import { roundName, sideBadge, sideName } from "../parts/names";
import { findTable } from "../situation";
import type { Action, SideView, TableView, View } from "../wire.gen";
import { openForm } from "./form";

export function resultButton(feed: TournamentFeed, table: TableView): Child {
  const action = `result-${table.round}-${table.number}`;
  const known = table.source && table.source !== "missing";
  const label = t(known ? "desk.result.correct" : "desk.result.enter");
  const look = table.cardboard && !known ? "primary" : "quiet";
  return table.correction && button({ action, label, icon: "pencil", look }, () => enterResult(feed, table));
}

/** Between two sides, each outcome is one tap. Its value is their places. */
function outcomes(view: View, [first, second]: SideView[]): Choice<string>[] {
  const [one, other] = [sideName(view, first?.entrants ?? []), sideName(view, second?.entrants ?? [])];
  return [
    { value: "1,2", label: t("desk.result.won", { names: one }) },
    { value: "2,1", label: t("desk.result.won", { names: other }) },
    { value: "1,1", label: t("tables.draw") },
    { value: "0,1", label: t("desk.result.absent", { names: one }) },
    { value: "1,0", label: t("desk.result.absent", { names: other }) },
  ];
}

/** A side that is ahead may still lose, as by resigning, so this is only cause to ask. */
function disagree(places: number[], scores: number[]): boolean {
  const came = scores.map((score, i) => ({ score, place: places[i] ?? 0 })).filter(({ place }) => place > 0);
  return came.some((one) => came.some((other) => one.score > other.score && one.place >= other.place));
}

function enterResult(feed: TournamentFeed, table: TableView): void {
  const { view } = feed;
  const { sides, round, number, correction = "standings" } = table;
  let places = sides.map(({ place, absent }) => (absent ? "0" : String(place ?? "")));
  const scores = sides.map(({ score }) => String(score ?? ""));
  const placeChoices = [
    { value: "", label: t("standings.rank") },
    ...sides.map((_, i) => ({ value: String(i + 1), label: t("result.place", { place: i + 1 }) })),
    { value: "0", label: t("tables.absent") },
  ];
  const row = (side: SideView, i: number): HTMLElement => {
    const names = sideName(view, side.entrants);
    const score: HTMLInputElement = html("input", {
      type: "text",
      name: `score-${i}`,
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: 3,
      value: scores[i],
      "aria-label": t("desk.result.scoreOf", { names }),
      oninput: () => scores.splice(i, 1, score.value.normalize("NFKC").trim()),
    });
    const place = {
      name: `place-${i}`,
      label: t("desk.result.placeOf", { names }),
      choices: placeChoices,
      chosen: places[i] ?? "",
      choose: (chosen: string) => places.splice(i, 1, chosen),
    };
    return html(
      "div",
      { class: "result-row" },
      sideBadge(view, side.entrants),
      sides.length > 2 && dropDown(place),
      score,
    );
  };
  const pairing = (each?: TableView): string => JSON.stringify(each?.sides.map(({ side }) => side));
  const effect = html("p", { "data-effect": correction }, t(`desk.result.${correction}`));
  let shown: TableView["correction"] = correction;
  let queried = "";
  const read = (): Action | string => {
    // The table may have been finished or paired anew while the dialog was open.
    const now = findTable(feed.view, round, number);
    if (!now?.correction || pairing(now) !== pairing(table)) return t("error.moved-on");
    if (now.correction !== shown) {
      shown = now.correction;
      effect.textContent = t(`desk.result.${shown}`);
      return t("desk.result.changed");
    }
    const scored = scores.some(Boolean);
    if (places.includes("")) return t("desk.result.needsPlaces");
    if (scored && !scores.every((score) => /^\d+$/.test(score))) return t("error.bad-result");
    const result = { places: places.map(Number), scores: scored ? scores.map(Number) : [] };
    if (disagree(result.places, result.scores) && queried !== JSON.stringify(result)) {
      queried = JSON.stringify(result);
      return t("desk.result.disagrees");
    }
    return { action: "result", round, table: number, ...result };
  };
  const fields = [
    sides.length === 2 &&
      html(
        "div",
        { class: "outcomes" },
        question({
          name: "outcome",
          label: t("desk.result.who"),
          choices: outcomes(view, sides),
          chosen: places.join(),
          choose: (chosen) => {
            places = chosen.split(",");
          },
        }),
      ),
    html(
      "fieldset",
      { class: "question" },
      html("legend", {}, t(sides.length > 2 ? "desk.result.placesAndScores" : "desk.result.scores")),
      ...sides.map(row),
    ),
    effect,
  ];
  const title = `${roundName(view, round)} · ${t("tables.table", { number })}`;
  openForm(feed, { title, fields, label: t("desk.save"), read });
}
