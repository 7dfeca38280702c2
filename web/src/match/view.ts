import { readAloud } from "../access/aloud";
import { Narrator } from "../access/narrator";
import { wordsFor } from "../api/client";
import type { Feed } from "../api/feed";
import type { Action } from "../api/types";
import { html, setAttributes } from "../core/dom";
import { navigate, setTitle } from "../core/navigation";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import type { Board, Game } from "../games/contract";
import { games } from "../games/index";
import { gameName } from "../games/names";
import { homeButton, messagePage } from "../pages/frame";
import { ActionBar } from "./action-bar";
import { type Context, isInTurn } from "./context";
import { Drawer } from "./drawer";
import { expiryText } from "./expiry";
import { Facing } from "./facing";
import { Help } from "./help";
import { InboxKeeper } from "./inbox-keeper";
import { Neighbours } from "./neighbours";
import { Notices } from "./notices";
import { Overlay } from "./overlay";
import { Playback } from "./playback";
import { RealDie } from "./real-die";
import { Recap } from "./recap";
import { Scoreboard } from "./scoreboard";
import { fitPage, Stage } from "./stage";
import { Turns } from "./turns";

/** `busy` says that a move is on its way or being shown, and `card` is what covers the board. */
type AfterDrawing = (busy: boolean, card: Element | null) => void;

/** Ties a match's feed to the board and the panels around it. */
export class MatchView implements Context {
  readonly game: Game;
  readonly element: HTMLElement;
  private readonly head: HTMLElement;
  private readonly expiry = html("p", { class: "expiry" });
  private readonly playback: Playback;
  private readonly stage: Stage;
  private readonly scoreboard: Scoreboard;
  private readonly recap: Recap;
  private readonly bar: ActionBar;
  private readonly drawer: Drawer;
  private readonly overlay: Overlay;
  private readonly notices: Notices;
  private readonly neighbours = new Neighbours(this, () => this.draw());
  private readonly inbox: InboxKeeper;
  private readonly help: Help;
  private readonly turns: Turns;
  private readonly narrator: Narrator;
  private readonly facing: Facing;
  private readonly die?: RealDie;

  private drawn?: AfterDrawing;
  private toldOfUnseating = false;
  private board!: Board;
  private bottom = "";
  /** A rematch that was made before this page opened is a link, not a summons. */
  private readonly earlierRematch: string | undefined;

  constructor(
    readonly feed: Feed,
    readonly signal: AbortSignal,
  ) {
    this.game = games[feed.match.game];
    this.earlierRematch = feed.match.rematch;
    this.playback = new Playback(feed, this.game, () => this.draw());
    this.stage = new Stage(feed.match.game);
    this.scoreboard = new Scoreboard(this);
    this.recap = new Recap(
      this,
      () =>
        void this.playback.replay(
          () => this.board,
          signal,
          (move) => this.recap.tell(move),
        ),
    );
    this.help = new Help(this, (reason) => this.bar.advise(reason));
    this.bar = new ActionBar(this, this.playback, this.help.hintButton);
    this.facing = new Facing(this, () => this.draw());
    this.turns = new Turns(this, this.playback, {
      board: () => this.board,
      draw: () => this.draw(),
      held: () => this.playback.replaying || Boolean(this.die?.correcting),
      onOffer: (offer) => {
        this.help.accompany(this.board, offer.signal);
        void this.narrator.accompany(offer);
      },
      onOfferEnd: () => {
        this.bar.prompt("");
        this.stage.hush();
      },
    });
    this.drawer = new Drawer(this, this.turns, [this.help.dangerSwitch, this.facing.toggle]);
    if (feed.match.real_dice && feed.match.you.length > 0) {
      this.die = new RealDie(this, this.bar, { send: (action) => this.turns.play(action), draw: () => this.draw() });
    }
    this.overlay = new Overlay(
      this,
      this.stage,
      () => this.draw(),
      () => void this.die?.correct(),
    );
    this.notices = new Notices(this, this.drawer.element);
    this.inbox = new InboxKeeper(this);
    this.narrator = new Narrator(this, this.playback);
    this.narrator.console.leadArrowsFrom(this.bar.element);
    this.head = html(
      "header",
      { class: "match-head" },
      this.narrator.heading,
      homeButton(),
      ...this.scoreboard.elements,
      this.drawer.opener,
      this.recap.element,
      this.expiry,
    );
    this.element = html(
      "main",
      { class: "match", "data-game": this.game.name },
      this.head,
      this.narrator.console.element,
      this.stage.element,
      this.overlay.element,
      this.bar.element,
      this.drawer.element,
    );
    this.stage.element.addEventListener("pointerdown", () => {
      if (this.turns.stalled) this.stage.explain(t("offline.stalled"), this.bar.element, this.facing.quarters);
    });
    feed.follow(() => this.update());
    this.update();
  }

  readonly act = async (action: Action): Promise<boolean> => {
    try {
      await this.feed.act(action);
      return true;
    } catch (error) {
      toast(wordsFor(error));
      readAloud(wordsFor(error));
      return false;
    }
  };

  /** Lets a part that is loaded later draw itself with the page. */
  afterDrawing(drawn: AfterDrawing): void {
    this.drawn = drawn;
    this.draw();
  }

  private update(): void {
    const { match, link } = this.feed;
    if (link === "gone") {
      this.turns.end();
      this.element.replaceWith(messagePage(t("error.no-such-match")));
    } else if (match.rematch !== this.earlierRematch) {
      navigate(`/m/${match.rematch}`);
    } else {
      this.noticeUnseating();
      void this.turns.seed();
      this.faceOwnSide();
      this.draw();
      void this.playback.catchUp(() => this.board, this.signal);
    }
  }

  private noticeUnseating(): void {
    const { unseated = false, status } = this.feed.match;
    // While there is a lobby, it says so.
    if (unseated && !this.toldOfUnseating && status !== "waiting") toast(t("error.unseated"));
    this.toldOfUnseating = unseated;
  }

  private faceOwnSide(): void {
    const { match } = this.feed;
    const bottom = match.you[0] ?? match.seats[0] ?? "";
    if (bottom === this.bottom) return;
    this.turns.end();
    this.bottom = bottom;
    this.board = this.game.createBoard({
      match,
      bottom,
      prompt: (text, tone) => this.bar.prompt(text, tone),
      explain: (why, at) => this.stage.explain(why, this.die?.standIn(at) ?? at, this.facing.quarters),
      announce: (text, goal) => this.stage.announce(text, goal?.goal, goal && this.narrator.tellGoal(goal)),
    });
    this.stage.setBoard(this.board.element);
    this.narrator.console.attach(this.board);
    fitPage(this.element, this.board.element);
    this.bar.setControls(this.board.controls);
    this.board.show(this.playback.scene);
  }

  private draw(): void {
    if (this.signal.aborted) return;
    const { match } = this.feed;
    const { scene, line, backlog } = this.playback;
    const busy = this.turns.sending || backlog > 0 || this.playback.replaying;
    this.recap.draw(this.playback.recent, busy || match.status === "paused");
    this.turns.update();
    this.stage.element.inert = this.board.controls.inert = match.status === "paused";
    this.scoreboard.draw(scene.standing, backlog === 0);
    this.bar.draw();
    this.help.draw();
    this.drawer.draw(line);
    this.overlay.draw(backlog === 0);
    this.inbox.draw(backlog === 0);
    this.notices.draw(this.turns.stalled);
    this.narrator.draw(this.board, this.overlay.card);
    this.notices.place(this.overlay.card ?? this.bar.words, this.overlay.card ?? this.head);
    this.neighbours.draw(busy, this.overlay.card ?? this.head);
    this.expiry.textContent = (match.status === "playing" && !match.policy.rated && expiryText(match)) || "";
    setTitle(isInTurn(match) && match.notifies ? t("turn.title") : gameName(match.game));
    this.facing.draw({ page: this.element, bar: this.bar.element, players: this.scoreboard.list }, scene.standing.turn);
    this.die?.draw(busy);
    this.drawn?.(busy, this.overlay.card);
    setAttributes(this.element, {
      "data-state": this.turns.offered ? "offer" : busy ? "busy" : match.status,
      "data-seq": match.seq,
      "data-position": scene.standing.position,
    });
  }
}
