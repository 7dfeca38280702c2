import { tellPlay } from "../../access/telling";
import { named, sentence, sentences } from "../../access/words";
import { server } from "../../api/server";
import { listOf, t } from "../../core/text";
import { tellVerdict } from "../verdict";
import type { Analysis } from "./analysis";
import { forcingText, worstText } from "./telling";

/** The graph is told at so many even stops, and at its steepest moves. */
const STOPS = 4;
const SWINGS = 3;

/** A game without dice has no odds, only a better and a worse side. */
export function graphTitle({ replay }: Analysis): string {
  return server.games[replay.start.game].dice ? t("review.graph.chances") : t("review.graph.advantage");
}

function shares(analysis: Analysis, number: number): string[] {
  const outlook = analysis.judged[number]?.outlook;
  const share = (seat: string): string =>
    t("access.share", { name: analysis.nameOf(seat), percent: Math.round(100 * (outlook?.[seat] ?? 0)) });
  return outlook ? analysis.replay.start.seats.map(share) : [];
}

/** All that the page shows at a move, in sentences. */
export function tellStep(analysis: Analysis, number: number): string {
  const [move, before, now] = [analysis.move(number), analysis.before(number), shares(analysis, number)];

  return sentences(
    sentence(t("review.moveOf", { number, all: analysis.length })),
    move?.roll !== undefined && tellPlay({ ...move, type: "roll" }, before, analysis.nameOf),
    move && tellPlay({ ...move, type: "move" }, before, analysis.nameOf),
    worstText(analysis, number),
    tellVerdict(analysis.judged[number], before),
    forcingText(analysis, number),
    sentence(move?.comment ?? ""),
    now.length > 0 && named(graphTitle(analysis), now),
    (!move || number === analysis.length) && sentence(analysis.outcome),
  );
}

/** The graph's text alternative, as far as the match has been judged. */
export function tellGraph(analysis: Analysis): string {
  const { judged, replay } = analysis;
  if (judged.length === 0) return t("review.thinking");
  const change = (number: number, seat: string): number =>
    Math.abs((judged[number]?.outlook[seat] ?? 0) - (judged[Math.max(0, number - 1)]?.outlook[seat] ?? 0));
  const swing = (number: number): number => Math.max(...replay.start.seats.map((seat) => change(number, seat)));
  const steepest = [...judged.keys()].sort((a, b) => swing(b) - swing(a)).slice(0, SWINGS);
  const stops = Array.from({ length: STOPS + 1 }, (_, stop) => Math.round((stop * (judged.length - 1)) / STOPS));
  const told = [...new Set([...stops, ...steepest])]
    .sort((a, b) => a - b)
    .map((number) =>
      t(number ? "access.graph.after" : "access.graph.start", { number, shares: listOf(shares(analysis, number)) }),
    );
  return sentences(sentence(graphTitle(analysis)), ...told);
}
