import { wordsFor } from "../api/client";
import type { Feed } from "../api/feed";
import type { Action } from "../api/types";
import { toast } from "../core/dialogs";
import { html, setAttributes } from "../core/dom";
import { sleep } from "../core/motion";
import { navigate, setTitle } from "../core/navigation";
import { sound } from "../core/sound";
import { t } from "../core/text";
import type { Board, Game } from "../games/contract";
import { games } from "../games/index";
import { gameName } from "../games/names";
import { homeButton, messagePage } from "../pages/frame";
import { ActionBar } from "./action-bar";
import { type Context, ownSeats } from "./context";
import { contributeSeed } from "./dice-trust";
import { Drawer } from "./drawer";
import { Notices } from "./notices";
import { makeOffer } from "./offer";
import { Overlay } from "./overlay";
import { Playback } from "./playback";
import { Scoreboard } from "./scoreboard";
import { Stage } from "./stage";

/** The second tap of a double tap comes within this, and must not land on the next turn. */
const DOUBLE_TAP_MS = 350;

/** Ties a match's feed to the board and the panels around it. */
export class MatchView implements Context {
  readonly game: Game;
  readonly element: HTMLElement;
  private readonly playback: Playback;
  private readonly stage: Stage;
  private readonly scoreboard: Scoreboard;
  private readonly bar: ActionBar;
  private readonly drawer: Drawer;
  private readonly overlay: Overlay;
  private readonly notices: Notices;

  private board!: Board;
  private bottom = "";
  private offer?: { playSeq: number; ending: AbortController };
  private sending = false;
  private refusedAt = 0;
  /** A rematch that was made before this page opened is a link, not a summons. */
  private readonly earlierRematch: string | undefined;

  constructor(
    readonly feed: Feed,
    readonly signal: AbortSignal,
  ) {
    this.game = games[feed.match.game];
    this.earlierRematch = feed.match.rematch;
    this.playback = new Playback(feed, () => this.draw());
    this.stage = new Stage(feed.match.game);
    this.scoreboard = new Scoreboard(this);
    this.bar = new ActionBar(this, this.playback);
    this.drawer = new Drawer(this);
    this.overlay = new Overlay(this, this.stage);
    this.notices = new Notices(this);
    this.stage.element.append(this.notices.element);
    this.element = html(
      "main",
      { class: "match", "data-game": this.game.name },
      html("header", { class: "match-head" }, homeButton(), ...this.scoreboard.elements, this.drawer.opener),
      this.stage.element,
      this.overlay.element,
      this.bar.element,
      this.drawer.element,
    );
    signal.addEventListener("abort", () => this.endOffer());
    feed.follow(() => this.update());
    this.update();
  }

  readonly act = async (action: Action): Promise<boolean> => {
    try {
      await this.feed.act(action);
      return true;
    } catch (error) {
      toast(wordsFor(error));
      return false;
    }
  };

  private update(): void {
    const { match, link } = this.feed;
    if (link === "gone") {
      this.endOffer();
      this.element.replaceWith(messagePage(t("error.no-such-match")));
    } else if (match.rematch !== this.earlierRematch) {
      navigate(`/m/${match.rematch}`);
    } else {
      void this.seed();
      this.faceOwnSide();
      this.draw();
      void this.playback.catchUp(() => this.board, this.signal);
    }
  }

  /** No roll is offered meanwhile, since it would shut the seed out. */
  private async seed(): Promise<void> {
    const seeding = contributeSeed(this.feed);
    if (!seeding) return;
    this.sending = true;
    await seeding;
    this.sending = false;
    this.draw();
  }

  private faceOwnSide(): void {
    const { match } = this.feed;
    const bottom = match.you[0] ?? match.seats[0] ?? "";
    if (bottom === this.bottom) return;
    this.endOffer();
    this.bottom = bottom;
    this.board = this.game.createBoard({
      match,
      bottom,
      prompt: (text, tone) => this.bar.prompt(text, tone),
      explain: (why, at) => this.stage.explain(why, at),
      announce: (text, seat) => this.stage.announce(text, seat),
    });
    this.stage.setBoard(this.board.element);
    const { width, height } = this.board.element.viewBox.baseVal;
    this.element.dataset.board = width < height ? "tall" : "square";
    this.element.style.setProperty("--aspect", String(width / height));
    this.bar.setControls(this.board.controls);
    this.board.show(this.playback.scene);
  }

  private draw(): void {
    if (this.signal.aborted) return;
    const { match } = this.feed;
    const { scene, line, backlog } = this.playback;
    const inTurn = match.status === "playing" && ownSeats(match).includes(match.turn ?? "");
    this.keepOffer(inTurn && backlog === 0 && !this.sending);
    this.scoreboard.draw(scene.standing, backlog === 0);
    this.bar.draw();
    this.drawer.draw(line);
    this.overlay.draw(backlog === 0);
    this.notices.draw();
    setTitle(inTurn && match.online ? t("turn.title") : gameName(match.game));
    const busy = this.sending || backlog > 0;
    setAttributes(this.element, {
      "data-state": this.offer ? "offer" : busy ? "busy" : match.status,
      "data-seq": match.seq,
      "data-position": scene.standing.position,
    });
  }

  private keepOffer(wanted: boolean): void {
    const { playSeq } = this.playback;
    if (this.offer && (!wanted || this.offer.playSeq !== playSeq)) {
      const halfDone = !this.offer.ending.signal.aborted;
      this.endOffer();
      if (halfDone) this.board.show(this.playback.scene);
    }
    if (!wanted || this.offer) return;
    const last = this.feed.events[playSeq - 1];
    if (this.feed.match.online && !this.feed.match.you.includes(last?.seat ?? "")) sound("turn");
    this.offer = { playSeq, ending: new AbortController() };
    const autoplay = last?.type !== "takeback" && this.refusedAt !== playSeq;
    this.board.offer(makeOffer(this.feed, autoplay, this.offer.ending, (action) => void this.play(action)));
  }

  private endOffer(): void {
    this.offer?.ending.abort();
    this.offer = undefined;
    this.bar.prompt("");
    this.stage.hush();
  }

  private async play(action: Action): Promise<void> {
    const { playSeq } = this.playback;
    this.sending = true;
    this.draw();
    const [accepted] = await Promise.all([this.act(action), sleep(DOUBLE_TAP_MS)]);
    this.sending = false;
    if (!accepted && this.playback.backlog === 0) {
      this.refusedAt = playSeq;
      this.board.show(this.playback.scene);
    }
    this.draw();
  }
}
