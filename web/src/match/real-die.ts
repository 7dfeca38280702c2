import "./real-die.css";
import { say } from "../access/voice";
import { sentence, sentences } from "../access/words";
import type { Action } from "../api/types";
import { button } from "../core/buttons";
import { html, setAttributes, svg } from "../core/dom";
import { t } from "../core/text";
import { FACES } from "../games/die";
import { dieFace } from "../games/die-art";
import { turnText } from "../games/names";
import type { ActionBar } from "./action-bar";
import { type Context, isInTurn } from "./context";

/** The number keys work only while the focus is here, so that speech input cannot set them off unasked. */
const KEYED = ".stage, .action-bar";

interface Page {
  send(action: Action): Promise<void>;
  draw(): void;
}

/** Takes what a real die shows: six faces to tap, and a way back from a wrong one. */
export class RealDie {
  private readonly faces = FACES.map((roll) =>
    html(
      "button",
      { type: "button", "data-roll": roll, "aria-label": String(roll), onclick: () => this.enter(roll) },
      svg("svg", { viewBox: "-1.1 -1.1 2.2 2.2", "aria-hidden": "true" }, dieFace(roll)),
    ),
  );
  private readonly pad = html(
    "div",
    { class: "die-pad", role: "group", "aria-label": t("table.die.pad"), tabindex: -1 },
    ...this.faces,
  );
  private readonly correction = button(
    { action: "correct", label: t("table.die.correct"), icon: "undo", look: "quiet" },
    () => this.correct(),
  );
  /** The seq at which the entered number was called wrong. */
  private wrongAt = 0;
  private due = false;
  /** Whose throw was last asked for, while one is due. */
  private asked?: string;
  private correctable = false;

  constructor(
    private readonly context: Context,
    private readonly bar: ActionBar,
    private readonly page: Page,
  ) {
    bar.element.append(this.correction, this.pad);
    addEventListener("keydown", (event) => this.type(event), { signal: context.signal });
  }

  /** The faces take the place of the board's own die, so a bubble about that points at them. */
  standIn(target: Element): Element {
    return this.bar.element.contains(target) ? this.pad : target;
  }

  /** No move is offered, or plays itself, while its number is in doubt. */
  get correcting(): boolean {
    return this.wrongAt === this.context.feed.match.seq;
  }

  /** The page is busy while it sends an action or has some to show. */
  draw(busy: boolean): void {
    const { match } = this.context.feed;
    const ready = !busy && match.status === "playing";
    this.due = ready && (match.needs === "roll" || this.correcting);
    this.correctable =
      !busy &&
      !this.correcting &&
      match.status !== "paused" &&
      (match.roll ? isInTurn(match) : Boolean(match.can_take_back));
    // Nothing is ever `disabled`, which would lose the keyboard's focus.
    for (const [i, face] of this.faces.entries()) {
      setAttributes(face, { "aria-disabled": String(!this.due), "aria-current": match.roll === FACES[i] && "true" });
      // A typed number presses the button of that name, and at other times means a plane.
      setAttributes(face, { "data-action": this.due && "face" });
    }
    setAttributes(this.pad, { "data-due": this.due });
    setAttributes(this.correction, { "aria-disabled": String(!this.correctable) });
    const throwing = this.correcting ? "correct" : isInTurn(match) ? "own" : "bot";
    const before = this.asked;
    this.asked = this.due ? throwing : undefined;
    if (!this.due || throwing === before) return;
    const prompt = t(`table.die.prompt.${throwing}`);
    this.bar.prompt(prompt);
    // The narrator leaves a bot's turn unsaid.
    const forBot = throwing === "bot" && sentences(sentence(turnText(match, match.turn ?? "")), prompt);
    say(sentences(forBot, t("table.die.pad")));
    this.takeFocus();
  }

  private takeFocus(): void {
    const focus = (): unknown =>
      document.activeElement?.closest(`${KEYED}, input, dialog, .drawer.open`) || this.pad.focus();
    // The first drawing comes before the page is in the document.
    if (this.pad.isConnected) focus();
    else requestAnimationFrame(focus);
  }

  private type({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
    const focused = document.activeElement;
    if (!focused?.closest(KEYED) || focused.matches("input") || ctrlKey || metaKey || altKey || repeat) return;
    if (FACES.includes(Number(key))) this.enter(Number(key));
  }

  private enter(roll: number): void {
    if (this.due) void this.page.send({ action: "roll", roll });
  }

  /** A number that has been played, perhaps by itself or by a bot, is reached by taking its move back. */
  async correct(): Promise<void> {
    const { feed } = this.context;
    if (!this.correctable) return;
    if (!feed.match.roll) await this.page.send({ action: "takeback" });
    if (feed.match.roll) this.wrongAt = feed.match.seq;
    this.page.draw();
  }
}
