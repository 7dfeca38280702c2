import "./front.css";
import { followInbox } from "../api/inbox";
import { isAwaited } from "../api/inbox-order";
import { tokens } from "../api/keys";
import { hasServer, server } from "../api/server";
import { setAwaited } from "../core/badge";
import { button, linkButton } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { html, refiller } from "../core/dom";
import type { IconName } from "../core/icons";
import { setTitle } from "../core/navigation";
import { sleep } from "../core/sleep";
import { betweenTouches, ignoreStrayTaps, UNBIDDEN_MS } from "../core/stray-taps";
import { t } from "../core/text";
import { games } from "../games/index";
import { gameName } from "../games/names";
import { profileButton } from "../people/button";
import { noticesOffer } from "../push/controls";
import { codeForm } from "./code-form";
import { deviceButton, storageWarning } from "./device";
import { frame } from "./frame";
import { gameBox } from "./game-box";
import { MatchList } from "./match-list";
import { openRow, ownRow } from "./match-rows";
import { ownTournaments } from "./own-tournaments";
import { openPrivateLink } from "./share";

const LIST_WAIT_MS = 2000;

export function frontPage(signal: AbortSignal): HTMLElement {
  setTitle();
  const mine = new MatchList("mine", () => page.querySelector("main") ?? page);
  const open = new MatchList("open", () => foot);
  const warning = storageWarning().then((blocked) => blocked && mine.element.before(blocked));
  const offer = html("div", { class: "offer" });
  const refillOffer = refiller(offer);
  const change = betweenTouches(signal);
  const refresh = followInbox(signal, async (inbox) => {
    await warning;
    const awaited = inbox.mine.filter(isAwaited).map(({ id }) => id);
    const count = awaited.length;
    setAwaited(awaited);
    if (!signal.aborted) document.title = count > 0 ? t("inbox.title", { count }) : t("site.name");
    change(() => {
      mine.show(
        [t("inbox.heading"), count > 0 && html("span", { class: "awaited-count" }, t("inbox.awaited", { count }))],
        inbox.mine.map((match) => ownRow(match, inbox.needConnection.includes(match.id), refresh)),
      );
      const overDays = inbox.mine.some(
        ({ notifies, pace, result, you }) => notifies && pace === "days" && !result && you.length > 0,
      );
      refillOffer(overDays, () => [overDays && noticesOffer(tokens()[0])]);
      open.show([t("front.openTables")], inbox.open.map(openRow));
      page.hidden = false;
    });
  });

  const foot = html(
    "div",
    { class: "foot" },
    offer,
    server.open_tables && linkButton({ action: "anyone", label: t("anyone.title"), icon: "globe" }, "/anyone"),
    open.element,
    html(
      "footer",
      {},
      linkButton({ action: "tournament", label: t("front.tournament"), icon: "people", look: "quiet" }, "/t/new"),
      linkButton({ action: "progress", label: t("progress.title"), icon: "trophy", look: "quiet" }, "/progress"),
      linkButton({ action: "history", label: t("history.title"), icon: "clock", look: "quiet" }, "/history"),
      button({ action: "more", label: t("front.more"), icon: "menu", look: "quiet" }, openMore),
      deviceButton(signal),
    ),
  );
  const logo = html("img", { src: document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href, alt: "" });
  const page = frame(
    "front",
    [logo, html("h1", {}, t("site.name")), profileButton(signal)],
    mine.element,
    html("div", { class: "boxes" }, ...Object.values(games).map(gameBox)),
    hasServer && codeForm(),
    foot,
  );
  const showTournaments = (list?: HTMLElement): void => {
    if (!list) return;
    mine.element.before(list);
    if (!page.hidden) ignoreStrayTaps(page, UNBIDDEN_MS);
  };
  if (hasServer) ownTournaments(signal).then(showTournaments, () => {});
  // The lists push the games down, which must not happen under a finger.
  page.hidden = true;
  void sleep(LIST_WAIT_MS).then(() => page.removeAttribute("hidden"));
  return page;
}

/** What is seldom needed. */
function openMore(): void {
  const eachGame = (action: string, title: string, icon: IconName, path: (game: string) => string): HTMLElement[] =>
    Object.values(games).map(({ name }) =>
      linkButton(
        { action: `${action}-${name}`, label: t("front.ofGame", { title, game: gameName(name) }), icon },
        path(name),
      ),
    );
  const moveDevice = (): void => {
    dialog.close();
    openPrivateLink("/", tokens()[0]);
  };
  const dialog = openDialog(
    t("front.more"),
    html(
      "div",
      { class: "menu-list" },
      ...eachGame("rules", t("rules.link"), "book", (game) => `/rules/${game}`),
      linkButton({ action: "review", label: t("review.upload"), icon: "chart" }, "/review"),
      ...eachGame("position", t("position.editing"), "branch", (game) => `/study/${game}?edit=1`),
      linkButton({ action: "editor", label: t("pitch.link"), icon: "pencil" }, "/pitch"),
      hasServer && button({ action: "device", label: t("share.device"), icon: "phone" }, moveDevice),
    ),
  );
}
