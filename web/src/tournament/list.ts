// A person's tournaments on the front page.

import "./tournament.css";
import { request, wordsFor } from "../api/client";
import { addressOf } from "../core/address";
import { button } from "../core/buttons";
import { html } from "../core/dom";
import { icon } from "../core/icons";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { gameName } from "../games/names";
import { tournamentPath } from "./api";
import { tournamentName } from "./parts/names";
import { usherOf } from "./usher";
import type { Listing } from "./wire.gen";

/** Of those that are over, so many are listed until the rest is asked for. */
const MOST_OVER = 1;

export type Listed = Listing & { token: string };

function stateOf({ status, paused, round }: Listing): string {
  if (status === "joining" || status === "over") return t(`entry.stage.${status}`);
  const name = t("entry.round", { round });
  return paused ? t("entry.stage.paused", { round: name }) : name;
}

function row(listed: Listed): HTMLElement {
  const { id, name, game, status, entrants, token } = listed;
  const dismiss = (): Promise<unknown> =>
    request("DELETE", tournamentPath(id), token).then(
      () => element.remove(),
      (error) => toast(wordsFor(error)),
    );
  const element = html(
    "li",
    { class: "card" },
    html(
      "a",
      { href: addressOf(`/t/${id}`) },
      html("span", { class: "cup" }, icon("trophy")),
      html(
        "span",
        { class: "about" },
        html("strong", {}, html("bdi", {}, tournamentName({ request: { name, game } }))),
        html("span", {}, stateOf(listed)),
        html("span", {}, `${gameName(game)} · ${t("desk.entrants", { count: entrants })}`),
      ),
    ),
    status === "over" &&
      button({ action: `unlist-${id}`, label: t("entry.unlist"), icon: "check", look: "round" }, dismiss),
  );
  return element;
}

/** It also has those who are in the middle of one taken to their match. */
export function tournamentList(all: Listed[], signal: AbortSignal): HTMLElement {
  const unique = [...new Map(all.map((listed) => [listed.id, listed])).values()];
  const running = unique.filter(({ status }) => status !== "over");
  const over = unique.filter(({ status }) => status === "over");
  for (const { id, pace } of running) if (pace === "now") usherOf(id, signal).catch(() => {});
  const list = html("ul", { class: "match-list" }, ...[...running, ...over.slice(0, MOST_OVER)].map(row));
  const more = over.slice(MOST_OVER);
  const unfold = button({ action: "fold", label: t("inbox.more", { count: more.length }), look: "quiet" }, () => {
    list.append(...more.map(row));
    unfold.remove();
  });
  return html(
    "section",
    { "data-list": "tournaments" },
    html("h2", {}, t("entry.list")),
    list,
    more.length > 0 && unfold,
  );
}
