import "./wall.css";
import { button, linkButton } from "../../core/buttons";
import { type Child, fill, html, refiller } from "../../core/dom";
import { setTitle } from "../../core/navigation";
import { silence } from "../../core/sound";
import { t } from "../../core/text";
import { gameName } from "../../games/names";
import { clock } from "../clock";
import { TournamentFeed } from "../feed";
import { roundName, tournamentName } from "../parts/names";
import type { Public } from "../wire.gen";
import { keepAwake } from "./awake";
import { joiningCard } from "./joining";
import type { Pane } from "./pane";
import { panesFor, sceneOf } from "./scenes";

const PAGE_MS = 10_000;

/** A tournament for a projector. It watches as an onlooker, and needs no touch. */
export async function wallPage(id: string, signal: AbortSignal): Promise<HTMLElement> {
  const feed = await TournamentFeed.open(id, "", signal);
  const heading = html("div", { class: "wall-title" });
  const status = html("p", { role: "status" });
  const timer = clock(feed, signal);
  const joining = joiningCard(feed.view);
  const header = html("header", {}, heading, html("div", { class: "wall-time" }, status, timer));
  const main = html("main");
  let held = false;
  const page = html("div", { class: "wall" }, header, main);
  const refillHeading = refiller(heading);
  let shown = { scene: "", panes: [] as Pane[] };
  let paging = 0;

  function turnPages(): void {
    if (!held) for (const pane of shown.panes) pane.turn();
  }

  function changeScene(scene: string, view: Public): void {
    for (const pane of shown.panes) pane.close();
    shown = { scene, panes: panesFor(view) };
    page.dataset.status = view.status;
    fill(main, ...shown.panes.map(({ element }) => element));
    if (view.status === "joining") main.prepend(joining);
    else header.append(joining);
    clearInterval(paging);
    paging = setInterval(turnPages, PAGE_MS);
  }

  function draw(): void {
    const { view, reachable } = feed;
    if (sceneOf(view) !== shown.scene) changeScene(sceneOf(view), view);
    page.dataset.game = view.request.game;
    setTitle(tournamentName(view));
    refillHeading([view.round, view.status], () => titleOf(view));
    const words = reachable ? statusOf(view) : t("wall.offline");
    if (status.textContent !== words) status.textContent = words;
    timer.hidden = !reachable || (view.status !== "playing" && view.status !== "break");
    joining.hidden = view.status === "over";
    for (const pane of shown.panes) pane.show(view);
  }

  header.append(controls(id, (hold) => (held = hold)));
  feed.watch(draw);
  // Lists are cut into pages by measuring, which needs the page in the document.
  const resizing = new ResizeObserver(draw);
  resizing.observe(page);
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    clearInterval(paging);
    for (const pane of shown.panes) pane.close();
  });
  keepAwake(signal);
  silence(signal);
  return page;
}

function titleOf(view: Public): Child[] {
  const { status, round, request } = view;
  const below =
    status === "joining" || status === "over" ? request.name && gameName(request.game) : roundName(view, round);
  return [html("h1", {}, html("bdi", {}, tournamentName(view))), below && html("p", {}, below)];
}

function statusOf({ status, paused }: Public): string {
  if (status === "joining" || status === "over") return "";
  return t(paused ? "wall.paused" : `wall.${status}`);
}

/** They show under the pointer or with the focus. */
function controls(id: string, onHold: (held: boolean) => void): HTMLElement {
  const hold = button({ action: "hold", label: t("wall.hold"), icon: "pause" }, () => {
    hold.ariaPressed = String(hold.ariaPressed !== "true");
    onHold(hold.ariaPressed === "true");
  });
  hold.ariaPressed = "false";
  const toggleFullScreen = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return html(
    "nav",
    {},
    linkButton({ action: "back", label: t("wall.back"), icon: "back" }, `/t/${id}`),
    hold,
    document.fullscreenEnabled && button({ action: "full-screen", label: t("wall.fullScreen") }, toggleFullScreen),
  );
}
