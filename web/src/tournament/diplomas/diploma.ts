import { html } from "../../core/dom";
import { widthOf } from "../../core/shorten";
import { fullDateOf, t } from "../../core/text";
import { gameName } from "../../games/names";
import { PAPERS, type Paper } from "../../print/kit";
import { entrantFace, entrantName, sideName, tournamentName } from "../parts/names";
import type { Entrant, Public, Standing } from "../wire.gen";
import { border, rosette } from "./art";

export interface Recipient {
  entrant: Entrant;
  standing?: Standing;
  onPodium: boolean;
}

/** The people who took part, the best first. Bots, and those whom the organiser removed, get none. */
export function recipientsOf({ entrants, standings, podium = [] }: Public): Recipient[] {
  return entrants
    .filter(({ kind, exit }) => (kind === "person" || kind === "cardboard") && exit !== "removed")
    .map((entrant) => {
      const own = (row: Standing): boolean => row.entrants.includes(entrant.id);
      return { entrant, standing: standings.find(own), onPodium: podium.some(own) };
    })
    .sort((a, b) => (a.standing?.rank ?? entrants.length) - (b.standing?.rank ?? entrants.length));
}

/** Only a place on the podium is named: nobody frames "31st of 32". */
export function diploma(view: Public, { entrant, standing, onPodium }: Recipient, paper: Paper): HTMLElement {
  const place = onPodium ? (standing?.rank as 1 | 2 | 3) : undefined;
  const name = entrantName(view, entrant);
  const partners = standing?.entrants.filter((id) => id !== entrant.id) ?? [];
  const wins = view.status === "over" ? (standing?.wins ?? 0) : 0;
  const facts = [
    view.request.name && gameName(view.request.game),
    t("diploma.entrants", { count: view.standings.flatMap((row) => row.entrants).length || view.entrants.length }),
    wins > 0 && t("diploma.wins", { count: wins }),
  ];
  const words = html(
    "div",
    {},
    html("h2", {}, t("diploma.title")),
    rosette(place, entrant.picture ? entrantFace(view, entrant) : undefined),
    html("p", { class: "diploma-name" }, html("bdi", {}, name)),
    html("p", { class: "diploma-reason" }, t(place ? `diploma.place.${place}` : "diploma.part")),
    partners.length > 0 && html("p", {}, t("diploma.team", { name: sideName(view, partners) })),
    html("p", { class: "diploma-event" }, html("bdi", {}, tournamentName(view))),
    html("p", {}, facts.filter(Boolean).join(" · ")),
    html(
      "div",
      { class: "diploma-foot" },
      html("p", {}, fullDateOf(view.ended ?? view.created)),
      html("p", {}, t("diploma.signature")),
    ),
  );
  words.style.setProperty("--letters", String(widthOf(name)));
  return html("article", { class: "diploma", "data-rank": place }, border(view.request.game, PAPERS[paper]), words);
}
