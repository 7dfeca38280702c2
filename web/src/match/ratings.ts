import "./ratings.css";
import { loadMatchRatings } from "../api/ratings";
import { retry } from "../api/retry";
import type { Match } from "../api/types";
import type { MatchRatings, Rating } from "../api/wire.gen";
import { type Child, fill, html } from "../core/dom";
import { t } from "../core/text";
import type { Context } from "./context";

/** A rating with a larger deviation is still a rough guess. */
const ROUGH_DEVIATION = 150;

export const isRough = ({ deviation }: Rating): boolean => deviation > ROUGH_DEVIATION;

/** Changes whenever a match's ratings may have. */
export function ratingsKey({ policy, status, players }: Match): string {
  return policy.rated ? JSON.stringify([status, Object.values(players).map(({ kind, name }) => [kind, name])]) : "";
}

const loaded = new WeakMap<Context["feed"], { key: string; ratings: Promise<MatchRatings> }>();

function whenRated({ feed, signal }: Context, show: (ratings: MatchRatings) => void): void {
  const key = ratingsKey(feed.match);
  let known = loaded.get(feed);
  if (known?.key !== key) known = { key, ratings: retry(() => loadMatchRatings(feed.match.id), signal) };
  loaded.set(feed, known);
  known.ratings.then(show, () => {});
}

/** A seat's rating as the match was played. It fills itself in. */
export function seatRating(context: Context, seat: string): Child {
  if (!context.feed.match.policy.rated) return undefined;
  const element = html("span", { class: "seat-rating" });
  whenRated(context, ({ seats: { [seat]: own } }) => {
    if (!own) return;
    const values = { rating: Math.round(own.rating) };
    fill(
      element,
      html("span", { "aria-hidden": "true" }, `${values.rating}${isRough(own) ? "?" : ""}`),
      html("span", { class: "unseen" }, t(isRough(own) ? "rating.seat.rough" : "rating.seat", values)),
    );
  });
  return element;
}

/** What the result did to this player's rating. */
export function ratingChange(context: Context): Child {
  const { facts, you } = context.feed.match;
  if (!facts?.rated || you.length === 0) return undefined;
  const element = html("p", { class: "rating-change" });
  whenRated(context, ({ seats: { [you[0] ?? ""]: own } }) => {
    if (!own?.after) return fill(element, own && t("rating.void"));
    const rating = Math.round(own.after.rating);
    const change = rating - Math.round(own.rating);
    fill(
      element,
      t("rating.own", { rating }),
      " ",
      html("strong", { class: change > 0 && "gain" }, `${change < 0 ? "−" : "+"}${Math.abs(change)}`),
    );
  });
  return element;
}
