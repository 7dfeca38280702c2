import { readAloud, readNext } from "../access/aloud";
import { sentences } from "../access/words";
import type { GameName, Illegal } from "../api/types";
import { html } from "../core/dom";
import { linger } from "../core/linger";
import { beat, inMotion } from "../core/motion";
import { sound } from "../core/sound";
import { t } from "../core/text";
import { illegalText } from "../games/names";

const BUBBLE_MS = 3500;
const BANNER_MS = 1500;
const CONFETTI = 70;
const EDGE = 6;

/** The board, and what appears over it for a moment. */
export class Stage {
  readonly element = html("div", { class: "stage", onpointerdown: () => this.hush() });
  private board?: SVGSVGElement;
  private bubble?: HTMLElement;

  constructor(private readonly game: GameName) {}

  setBoard(board: SVGSVGElement): void {
    this.board?.remove();
    this.board = board;
    board.classList.add("board");
    this.element.prepend(board);
  }

  /** The bubble faces the player who sits that many quarter turns round from the bottom. */
  explain(why: Illegal | string, at: Element, quarters = 0): void {
    this.hush();
    sound("deny");
    const text = typeof why === "string" ? why : illegalText(this.game, why);
    readAloud(text);
    const rule =
      typeof why !== "string" && why.rule ? html("small", {}, t("rules.number", { number: why.rule })) : undefined;
    const bubble = html("p", { class: "bubble", role: "alert" }, text, rule);
    this.bubble = this.element.appendChild(bubble);
    linger(bubble, BUBBLE_MS);

    const [stage, target, view] = seenFrom(quarters, this.element.getBoundingClientRect(), at.getBoundingClientRect());
    const [width, height] = [bubble.offsetWidth, bubble.offsetHeight];
    const centre = target.x + target.width / 2;
    const left = Math.max(EDGE, Math.min(centre - width / 2, stage.width - width - EDGE));
    const above = target.top - height - 2 * EDGE;
    const top = above > 0 ? above : target.bottom + 2 * EDGE;
    bubble.classList.toggle("below", above <= 0);
    bubble.style.transform = String(view.translate(left, Math.min(top, stage.height - height)));
    bubble.style.setProperty("--tail", `${Math.max(14, Math.min(centre - left, width - 14))}px`);
  }

  hush(): void {
    this.bubble?.remove();
  }

  /** Shows a banner, with a fanfare and confetti for a seat if one is given. `more` is only read aloud. */
  async announce(text: string, celebrating?: string, more?: string): Promise<void> {
    const banner = this.element.appendChild(html("p", { class: "banner", "data-seat": celebrating }, text));
    readNext(sentences(text, more));
    if (celebrating) {
      sound("goal");
      this.confetti([celebrating]);
    }
    await beat(BANNER_MS);
    banner.remove();
  }

  confetti(seats: string[]): void {
    if (!inMotion()) return;
    const { width, height } = this.element.getBoundingClientRect();
    for (let i = 0; i < CONFETTI; i++) {
      const scrap = this.element.appendChild(
        html("i", { class: `confetti tint-${i % 4}`, "data-seat": seats[i % seats.length] }),
      );
      const [x, rise, spin] = [(Math.random() - 0.5) * width, Math.random() * height * 0.55, Math.random() * 1440];
      scrap.animate(
        [
          { translate: "0 0", rotate: "0deg", easing: "ease-out" },
          { translate: `${x * 0.8}px ${-rise}px`, opacity: 1, offset: 0.3, easing: "ease-in" },
          { translate: `${x}px ${height * 0.5}px`, rotate: `${spin}deg`, opacity: 0 },
        ],
        1400 + Math.random() * 1200,
      ).onfinish = () => scrap.remove();
    }
  }
}

/** A box and a target in it as somebody on one side sees them, and the transform from their view to the box. */
function seenFrom(quarters: number, box: DOMRect, target: DOMRect): [DOMRect, DOMRect, DOMMatrix] {
  const sized = ({ width, height }: DOMRect): [number, number] => (quarters % 2 ? [height, width] : [width, height]);
  const [[boxWidth, boxHeight], [width, height]] = [sized(box), sized(target)];
  const view = new DOMMatrix()
    .translate(box.width / 2, box.height / 2)
    .rotate(90 * quarters)
    .translate(-boxWidth / 2, -boxHeight / 2);
  const centre = { x: target.x + target.width / 2 - box.x, y: target.y + target.height / 2 - box.y };
  const { x, y } = view.inverse().transformPoint(centre);
  return [new DOMRect(0, 0, boxWidth, boxHeight), new DOMRect(x - width / 2, y - height / 2, width, height), view];
}

/** Tells a page's style sheet the board's shape, so that the board gets as much room as it can use. */
export function fitPage(page: HTMLElement, board: SVGSVGElement): void {
  const { width, height } = board.viewBox.baseVal;
  page.dataset.board = width < height ? "tall" : "square";
  page.style.setProperty("--aspect", String(width / height));
}
