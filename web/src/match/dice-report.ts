import "./dice-report.css";
import type { Dice, Match, MatchEvent } from "../api/types";
import { openDialog } from "../core/dialogs";
import { type Child, html, svg } from "../core/dom";
import { icon } from "../core/icons";
import { t } from "../core/text";
import { FACES } from "../games/die";
import { emblemOf } from "../games/index";
import { playerName } from "../games/names";
import type { Context } from "./context";
import { audit } from "./dice-trust";

/** The chance that a fair count falls below its band, and likewise above. */
const TAIL = 0.005;

export function openDiceReport({ game, feed }: Context): void {
  const { match, events } = feed;
  const { dice } = match;
  if (!dice) return;
  const rolls = events.filter((event) => event.type === "roll");
  const chart = (seat: string): HTMLElement => {
    const own = rolls.filter((event) => event.seat === seat);
    const caption = t("dice.rollsOf", { name: playerName(match, seat), count: own.length });
    return html(
      "figure",
      { "data-seat": seat },
      html("figcaption", {}, emblemOf(game.name, seat), caption),
      histogram(FACES.map((face) => own.filter((event) => event.roll === face).length)),
    );
  };
  openDialog(
    t("dice.title"),
    dice.secret ? findings(match, dice, rolls) : html("p", {}, t("dice.sealed")),
    dice.rethrown && html("p", { class: "fault" }, t("dice.rethrown")),
    html("div", { class: "histograms" }, ...match.seats.map(chart)),
    html("p", { class: "hint" }, t("dice.band")),
    proof(dice),
  );
}

function findings(match: Match, dice: Dice, rolls: MatchEvent[]): HTMLElement {
  const found = audit(match, dice, rolls);
  const finding = (name: keyof typeof found): HTMLElement => {
    const verdict = found[name] ? "yes" : "no";
    const mark = icon(found[name] ? "check" : "warning");
    return html(
      "li",
      { "data-check": name, "data-verdict": verdict },
      mark,
      t(`dice.${name}.${verdict}`, { count: rolls.length }),
    );
  };
  const unknown = (name: "sameHash" | "seedKept"): HTMLElement =>
    html("li", { "data-check": name, "data-verdict": "unknown" }, icon("equal"), t(`dice.${name}.unknown`));
  const remembered = (["sameHash", "seedKept"] as const).map((name) =>
    found[name] === undefined ? unknown(name) : finding(name),
  );
  return html("ul", { class: "findings" }, finding("secretFits"), finding("rollsFit"), ...remembered);
}

/** The counts of one face that a fair die gives in 99 of 100 runs of this many rolls. */
function fairBand(rolls: number): [low: number, high: number] {
  const odds = 1 / (FACES.length - 1);
  // In logarithms, since the chance of no hit in thousands of rolls is too small for a number.
  let logChance = -rolls * Math.log1p(odds);
  let [low, below] = [0, 0];
  for (let count = 0; count < rolls; count++) {
    below += Math.exp(logChance);
    if (below <= TAIL) low = count + 1;
    if (below >= 1 - TAIL) return [low, count];
    logChance += Math.log((odds * (rolls - count)) / (count + 1));
  }
  return [low, rolls];
}

function histogram(counts: number[]): SVGSVGElement {
  const [low, high] = fairBand(counts.reduce((sum, count) => sum + count));
  const [floor, tallest, column] = [58, 46, 20];
  const y = (count: number): number => floor - (tallest * count) / Math.max(1, high, ...counts);
  const bar = (count: number, i: number): Child[] => [
    svg("rect", { class: "bar", x: column * i + 4, y: y(count), width: column - 8, height: floor - y(count), rx: 1.5 }),
    svg("text", { x: column * (i + 0.5), y: y(count) - 2.5, "data-count": i + 1 }, String(count)),
    svg("text", { class: "face", x: column * (i + 0.5), y: floor + 11 }, String(i + 1)),
  ];
  return svg(
    "svg",
    {
      viewBox: `0 0 ${column * counts.length} ${floor + 14}`,
      role: "img",
      "aria-label": t("dice.chart", { counts: counts.join(", "), low, high }),
    },
    svg("rect", { class: "band", x: 0, y: y(high), width: "100%", height: y(low) - y(high), rx: 3 }),
    ...counts.flatMap(bar),
  );
}

function proof({ hash, seeds, secret }: Dice): HTMLElement {
  const entry = (term: string, value: string | undefined): Child[] =>
    value ? [html("dt", {}, term), html("dd", {}, value)] : [];
  return html(
    "details",
    { class: "proof" },
    html("summary", {}, html("strong", {}, t("dice.proof"))),
    html("p", {}, t("dice.proof.detail")),
    html(
      "dl",
      {},
      ...entry(t("dice.hash"), hash),
      ...entry(t("dice.seeds"), seeds.join(",")),
      ...entry(t("dice.secret"), secret),
    ),
  );
}
