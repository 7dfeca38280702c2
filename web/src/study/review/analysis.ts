import { wordsFor } from "../../api/client";
import { reviewRecord } from "../../api/study";
import type { Judged, Replay, ReviewLine, Spot, Totals } from "../../api/types";
import { t } from "../../core/text";
import { playerName, winnersText } from "../../games/names";

type Headline = NonNullable<ReviewLine["headlines"]>[number];

/** The numbers of a goal's move, and of that from which on it could not be stopped. */
export interface ForcedGoal {
  from: number;
  goal: number;
}

/** A match and what the coach has said of it so far. Moves count from 1, and 0 is the start. */
export class Analysis {
  /** By move. The start has only an outlook. */
  readonly judged: Judged[] = [];
  totals?: Record<string, Totals>;
  failure?: string;

  private headlines: Headline[] = [];

  constructor(
    readonly replay: Replay,
    /** The seats that this browser played. */
    readonly you: string[],
  ) {}

  /** The seats that the review addresses: those played here, or else the people's, or else all. */
  get readers(): string[] {
    const { start, players } = this.replay;
    const people = start.seats.filter((seat) => players[seat]?.kind !== "bot");
    return [this.you, people].find((seats) => seats.length > 0) ?? start.seats;
  }

  /** The readers' headlines: a loser's first, and then the weightiest. There are none until the coach has finished. */
  get ownHeadlines(): Headline[] {
    const won = ({ seat }: Headline): number => Number(this.replay.result?.winners.includes(seat) ?? false);
    return this.headlines.filter(({ seat }) => this.readers.includes(seat)).sort((a, b) => won(a) - won(b));
  }

  get forcedGoals(): ForcedGoal[] {
    return this.judged.flatMap(({ forced_from: from }, goal) => (from ? { from, goal } : []));
  }

  readonly nameOf = (seat: string): string =>
    playerName({ game: this.replay.start.game, players: this.replay.players }, seat);

  get outcome(): string {
    const { result } = this.replay;
    return result ? winnersText(result.winners.map(this.nameOf)) : t("review.unfinished");
  }

  get length(): number {
    return this.replay.moves.length;
  }

  move(number: number): Replay["moves"][number] | undefined {
    return this.replay.moves[number - 1];
  }

  after(number: number): Spot {
    const { start, result } = this.replay;
    const move = this.move(number);
    if (!move) return start;
    const { position = "", turn, needs, score = {}, tally } = move;
    // A resigned match can be played on.
    const ended = number === this.length && result?.reason === "played";
    return { ...start, position, turn, needs, score, tally, result: ended ? result : undefined };
  }

  /** The position in which a move was chosen, with its roll. */
  before(number: number): Spot {
    return { ...this.after(number - 1), roll: this.move(number)?.roll };
  }

  /** The nearest move with a grade, later or earlier than a given one. */
  slipFrom(number: number, way: 1 | -1): number | undefined {
    const slips = this.judged.flatMap(({ grade }, each) => (grade && (each - number) * way > 0 ? each : []));
    return way > 0 ? slips[0] : slips.at(-1);
  }

  /** Has the coach go through the match, and tells of each move as it is judged, and of the end. */
  async run(signal: AbortSignal, onProgress: (number?: number) => void): Promise<void> {
    this.failure = undefined;
    try {
      for await (const line of reviewRecord(this.replay.text, signal)) {
        const { type, number = 0, judged, totals, headlines = [], detail = "" } = line;
        if (type === "done") [this.totals, this.headlines] = [totals, headlines];
        if (type === "failed") this.failure = t("error.other", { detail });
        if (judged) {
          this.judged[number] = judged;
          onProgress(number);
        }
      }
      if (!this.totals) this.failure ??= t("error.unreachable");
    } catch (error) {
      this.failure = wordsFor(error);
    }
    if (!signal.aborted) onProgress();
  }
}
