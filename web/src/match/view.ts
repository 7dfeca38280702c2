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
import { Help } from "./help";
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
  private readonly help: Help;

  unseated = false;
  private seated = false;
  private leaving = false;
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
    this.help = new Help(this, (reason) => this.bar.advise(reason));
    this.bar = new ActionBar(this, this.playback, this.help.hintButton);
    this.drawer = new Drawer(this, this.help.dangerSwitch);
    this.overlay = new Overlay(this, this.stage, () => this.draw());
    this.notices = new Notices(this);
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
    this.leaving = action.action === "leave";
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
      this.noticeUnseating();
      void this.seed();
      this.faceOwnSide();
      this.draw();
      void this.playback.catchUp(() => this.board, this.signal);
    }
  }

  private noticeUnseating(): void {
    const seated = this.feed.match.you.length > 0;
    if (this.seated && !seated && !this.leaving) {
      this.unseated = true;
      // The lobby says it, unless the seat was filled again before this page heard.
      if (this.feed.match.status !== "waiting") toast(t("error.unseated"));
    }
    this.seated = seated;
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
    const late = match.timer?.left_ms === 0;
    // A pause puts a half-made turn on ice.
    const paused = match.status === "paused";
    this.keepOffer((paused ? Boolean(this.offer) : inTurn && !late) && backlog === 0 && !this.sending);
    this.stage.element.inert = this.board.controls.inert = paused;
    this.scoreboard.draw(scene.standing, backlog === 0);
    this.bar.draw();
    this.help.draw();
    this.drawer.draw(line);
    this.overlay.draw(backlog === 0);
    this.notices.draw();
    const noticeBoard = this.overlay.card ?? this.bar.words;
    if (this.notices.element.parentNode !== noticeBoard) noticeBoard.append(this.notices.element);
    setTitle(inTurn && match.online ? t("turn.title") : gameName(match.game));
    const busy = this.sending || backlog > 0;
    setAttributes(this.element, {
      "data-state": this.offer && !paused ? "offer" : busy ? "busy" : match.status,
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
    const ending = new AbortController();
    this.offer = { playSeq, ending };
    const autoplay = last?.type !== "takeback" && this.refusedAt !== playSeq;
    this.board.offer(makeOffer(this.feed, autoplay, ending, (action) => void this.play(action)));
    this.help.accompany(this.board, ending.signal);
  }

  private endOffer(): void {
    this.offer?.ending.abort();
    this.offer = undefined;
    this.bar.prompt("");
    this.stage.hush();
  }

  private async play(action: Action): Promise<void> {
    const { playSeq } = this.playback;
    if (this.feed.match.status === "paused") {
      // An only move has played itself meanwhile. It is offered again after the pause.
      this.endOffer();
      return this.board.show(this.playback.scene);
    }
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
