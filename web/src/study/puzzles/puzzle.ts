import { retryWithNotice } from "../../api/retry-notice";
import { listPuzzles, openSpot, revealPuzzle, tryPuzzle } from "../../api/study";
import type { Played, Puzzle, PuzzleList, PuzzleOutcome, Spot } from "../../api/types";
import { button, linkButton } from "../../core/buttons";
import { fill, html } from "../../core/dom";
import { sound } from "../../core/sound";
import { t } from "../../core/text";
import type { Game } from "../../games/contract";
import { throwDie } from "../../games/die";
import { reasonText } from "../../games/names";
import { messagePage } from "../../pages/frame";
import { Desk } from "../desk";
import { positionPath } from "../position/link";
import { noteProgress } from "../progress";
import { BEFORE_REPLY_MS, type Sitting } from "../sitting";
import { puzzlePath, puzzleTiles, stars, taskOf } from "./list";
import { loadPuzzleRating, noteTry } from "./rating";

/** The id `daily` stands for the day's puzzle. */
export async function puzzlePage(game: Game, id: string, signal: AbortSignal): Promise<HTMLElement> {
  const list = await retryWithNotice(() => listPuzzles(game.name), signal);
  const puzzle = list.puzzles.find((each) => each.id === (id === "daily" ? list.daily : id));
  if (!puzzle) return messagePage(t("puzzles.noSuch"));
  const { options, position, roll } = puzzle;
  const opened = await retryWithNotice(() => openSpot({ game: game.name, options, position }), signal);
  if (opened.fault !== undefined) return messagePage(opened.fault);
  return new PuzzleView(list, puzzle, { ...opened.spot, roll }, signal).element;
}

class PuzzleView {
  readonly element: HTMLElement;
  private readonly desk: Desk;
  private readonly tiles = html("nav", { "aria-label": t("puzzles.all") });
  /** The right moves so far, with their replies. */
  private readonly line: Played[] = [];
  private helped = false;

  constructor(
    private readonly list: PuzzleList,
    private readonly puzzle: Puzzle,
    private readonly start: Spot,
    signal: AbortSignal,
  ) {
    const number = list.puzzles.indexOf(puzzle) + 1;
    const heading = {
      title: puzzle.id === list.daily ? t("puzzles.daily") : t("puzzles.number", { number }),
      detail: stars(puzzle.grade),
      back: { label: t("puzzles.all"), path: `/puzzles/${start.game}` },
      more: { element: this.tiles },
    };
    this.desk = new Desk("puzzle", heading, start, start.turn ?? "", signal);
    this.desk.coached = false;
    this.desk.aids = "aim";
    this.element = this.desk.layout.element;
    this.drawTiles();
    this.resume();
  }

  private get moves(): string[] {
    return this.line.map(({ event }) => event.move ?? "");
  }

  private drawTiles(): void {
    fill(this.tiles, puzzleTiles(this.start.game, this.list.puzzles, this.puzzle.grade, this.puzzle));
  }

  private resume(revealing = false): void {
    const { desk, start, line } = this;
    desk.run((sitting) => {
      const [seat, partner] = [desk.nameOf(start.turn ?? ""), desk.game.partner?.(start, start.turn ?? "")];
      const text = partner
        ? t("puzzles.youPlayWith", { seat, partner: desk.nameOf(partner) })
        : t("puzzles.youPlay", { seat });
      desk.note.say({ title: taskOf(start.game, this.puzzle), text, seat: start.turn });
      desk.show(line.at(-1)?.spot ?? start, line.at(-1)?.event);
      return this.solve(sitting, revealing);
    });
  }

  private revealButton(): HTMLElement {
    return button({ action: "reveal", label: t("puzzles.reveal"), icon: "bulb", look: "quiet" }, () =>
      this.resume(true),
    );
  }

  private async solve(sitting: Sitting, revealing: boolean): Promise<void> {
    const { desk, puzzle } = this;
    const { game } = this.start;
    desk.note.assist(!revealing && this.revealButton());
    if (revealing) {
      this.helped = true;
      noteTry(game, puzzle.id, false);
      const { move } = await sitting.request(() => revealPuzzle(game, puzzle.id, this.moves));
      desk.mark({ advice: await sitting.advice(move) });
    }
    const move = await sitting.takeMove(throwDie);
    desk.note.assist();
    const [played, outcome] = await Promise.all([
      sitting.play(move),
      sitting.request(() => tryPuzzle(game, puzzle.id, [...this.moves, move])),
    ]);
    const text = outcome.reason && reasonText(game, outcome.reason);
    if (outcome.solved || !outcome.right) noteTry(game, puzzle.id, outcome.solved);
    if (outcome.solved) return this.finish(sitting, text);
    if (!outcome.right) return this.refute(sitting, outcome, text);
    desk.note.say({ title: t("puzzles.right"), text: text || taskOf(game, puzzle), tone: "right" });
    this.line.push(played, ...(await this.reply(sitting, outcome)));
    return this.solve(sitting, false);
  }

  private async reply(sitting: Sitting, { reply }: PuzzleOutcome): Promise<Played[]> {
    if (!reply) return [];
    await sitting.pause(BEFORE_REPLY_MS);
    return [await sitting.play(reply)];
  }

  private async refute(sitting: Sitting, outcome: PuzzleOutcome, text?: string): Promise<void> {
    const { note } = this.desk;
    sound("deny");
    note.say({ title: t("puzzles.wrong"), text, tone: "wrong" });
    note.conclude(
      this.revealButton(),
      button({ action: "retry", label: t("study.retry"), icon: "undo", look: "primary" }, () => this.resume()),
    );
    await this.reply(sitting, outcome);
  }

  private async finish(sitting: Sitting, text?: string): Promise<void> {
    const { desk, start, puzzle, helped } = this;
    noteProgress("puzzles", start.game, puzzle.id, helped ? "helped" : "solved");
    this.drawTiles();
    desk.celebrate(start.turn ?? "", helped ? "goal" : "win");
    desk.note.say({ title: helped ? t("puzzles.helped") : t("puzzles.solved"), text, tone: "right" });
    const rated = await sitting.request(() => loadPuzzleRating(start.game));
    const next = this.list.puzzles.find(({ id }) => id === rated.next);
    desk.note.conclude(
      linkButton(
        { action: "explore", label: t("puzzles.explore"), icon: "branch", look: "quiet" },
        `${positionPath(start)}&side=${start.turn}`,
      ),
      linkButton(
        { action: "next", label: next ? t("puzzles.next") : t("puzzles.all"), icon: "forward", look: "primary" },
        next ? puzzlePath(start.game, next) : `/puzzles/${start.game}`,
      ),
    );
  }
}
