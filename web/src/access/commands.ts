import { askAbout } from "../api/study";
import type { MatchEvent, Spot } from "../api/types";
import { t } from "../core/text";
import type { Offer } from "../games/contract";
import { games } from "../games/index";
import { buttonNamed } from "./buttons";
import { type Naming, tellPlay, tellScore } from "./telling";
import { fold, refusal, sentence, sentences, squeeze, wordsOf } from "./words";

/** A page with a board, as it is at the moment of a question. */
export interface Situation {
  spot: Spot;
  /** The seat of whoever asks. */
  seat: string;
  nameOf: Naming;
  lastMove?: MatchEvent;
  offer?: Offer;
  /** The coach may be asked. */
  coached: boolean;
  /** Whose turn it is or who has won, and the clocks. */
  state: string;
  /** A review's graph in words. */
  chances?: () => string;
}

type Answer = string | undefined;

/** The keys that ask a question while the board has the focus. */
export const QUESTION_KEYS: Record<string, string> = {
  h: "help",
  "?": "help",
  b: "ball",
  p: "pieces",
  t: "threats",
  s: "score",
  m: "moves",
  l: "last",
  g: "chances",
};

const QUESTIONS_WITH_FIELD = ["at", "around", "moves"];

function questionsOf(situation: Situation): Record<string, (field: string) => Answer | Promise<Answer>> {
  const { spot, seat, nameOf, lastMove, offer, chances } = situation;
  const { speech, facts } = games[spot.game];
  return {
    ...speech.questions?.(spot),
    ...(chances && { chances }),
    help: () => sentences(chances && t("access.help.review"), speech.help(), t("access.help")),
    pieces: () => speech.pieces(spot, seat),
    threats: async () =>
      situation.coached && spot.needs !== "lineup" && spot.turn
        ? speech.threats((await askAbout(spot, "danger", { seat })).danger, spot, seat)
        : sentences(!situation.coached && t("access.overview"), speech.overview(spot, seat)),
    score: () => sentences(tellScore(spot, nameOf), situation.state, ...facts(spot, spot, nameOf).map(sentence)),
    moves: (field) => (offer ? speech.choices(offer, spot, field) : t("access.noTurn")),
    last: () => (lastMove ? tellPlay(lastMove, spot, nameOf) : sentence(t("match.noMoves"))),
    at: (field) => speech.at(field, spot, seat) ?? t("access.noField"),
    around: (field) => speech.around(field, spot, seat) ?? t("access.noField"),
  };
}

/** Answers a question, presses a button or plays a move. What then happens is announced by the page. */
export async function runCommand(typed: string, situation: Situation, page: Element): Promise<Answer> {
  const key = fold(typed);
  const text = Object.hasOwn(QUESTION_KEYS, key) ? (QUESTION_KEYS[key] ?? "") : squeeze(typed);
  for (const [name, answer] of Object.entries(questionsOf(situation))) {
    const word = wordsOf(name).find((each) => text.startsWith(each));
    const rest = text.slice(word?.length);
    if (word && (!rest || (QUESTIONS_WITH_FIELD.includes(name) && /^[a-z]?\d/.test(rest)))) return answer(rest);
  }
  const button = buttonNamed(text, page);
  if (!button) return play(key, situation);
  if (button.matches(":disabled, [aria-disabled=true]") || button.closest("[inert]")) return t("access.notNow");
  button.click();
  return undefined;
}

async function play(typed: string, { spot, offer, state }: Situation): Promise<Answer> {
  if (!offer) return /\d|^$/.test(typed) ? sentences(t("access.noTurn"), state) : t("access.unread");
  const reading = await games[spot.game].speech.read(typed, offer, spot);
  if (!reading) return t("access.unread");
  if ("answer" in reading) return reading.answer;
  const { illegal } = await offer.preview(reading.move);
  if (illegal) return refusal(spot.game, illegal);
  offer.play(reading.move);
  return undefined;
}
