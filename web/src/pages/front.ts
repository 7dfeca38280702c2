import "./front.css";
import { wordsFor } from "../api/client";
import { tokens } from "../api/keys";
import { loadLobby } from "../api/lists";
import { hasServer } from "../api/server";
import type { Match } from "../api/types";
import { addressOf } from "../core/address";
import { button, linkButton } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { type Child, fill, html } from "../core/dom";
import type { IconName } from "../core/icons";
import { setTitle } from "../core/navigation";
import { sleep } from "../core/sleep";
import { dateOf, listOf, t } from "../core/text";
import { toast } from "../core/toasts";
import { games } from "../games/index";
import { gameName, playerName, turnText } from "../games/names";
import { codeForm } from "./code-form";
import { deviceButton, storageWarning } from "./device";
import { frame } from "./frame";
import { gameBox } from "./game-box";
import { removeButton } from "./remove-button";
import { openPrivateLink } from "./share";

const LIST_WAIT_MS = 2000;

export function frontPage(signal: AbortSignal): HTMLElement {
  setTitle();
  const [mine, open] = [html("section", { "data-list": "mine" }), html("section", { "data-list": "open" })];
  const warning = storageWarning();
  const refresh = async (): Promise<void> => {
    const blocked = await warning;
    await loadLobby(signal, ({ needConnection, ...lobby }) => {
      const own = (match: Match): Child[] => [
        matchLink(match, needConnection.includes(match.id)),
        removeButton(match, refresh),
      ];
      fill(mine, blocked, ...matchList(t("front.goOn"), lobby.mine, own));
      fill(open, ...matchList(t("front.openTables"), lobby.open, (match) => [matchLink(match, false)]));
    });
  };

  const logo = html("img", { src: document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href, alt: "" });
  const page = frame(
    "front",
    [logo, html("h1", {}, t("site.name"))],
    mine,
    html("div", { class: "boxes" }, ...Object.values(games).map(gameBox)),
    hasServer && codeForm(),
    open,
    html(
      "footer",
      {},
      linkButton({ action: "history", label: t("history.title"), icon: "clock", look: "quiet" }, "/history"),
      button({ action: "more", label: t("front.more"), icon: "menu", look: "quiet" }, openMore),
      deviceButton(signal),
    ),
  );
  // The lists push the games down, which must not happen under a finger.
  page.hidden = true;
  const listed = refresh().catch((error) => toast(wordsFor(error)));
  void Promise.race([listed, sleep(LIST_WAIT_MS)]).then(() => page.removeAttribute("hidden"));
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

function matchList(title: string, matches: Match[], card: (match: Match) => Child[]): Child[] {
  if (matches.length === 0) return [];
  const rows = matches.map((match) => html("li", { class: "card" }, ...card(match)));
  return [html("h2", {}, title), html("ul", { class: "match-list" }, ...rows)];
}

function matchLink(match: Match, needsConnection: boolean): HTMLElement {
  const seated = match.seats.filter((seat) => match.players[seat]?.kind !== "open");
  const yours = match.status === "playing" && match.you.includes(match.turn ?? "");
  const state = match.status === "playing" ? turnText(match, match.turn ?? "") : t(`status.${match.status}`);
  return html(
    "a",
    { href: addressOf(`/m/${match.id}`) },
    html("span", { class: "thumbnail" }, games[match.game].picture(match)),
    html(
      "span",
      { class: "about" },
      html("strong", { class: yours && "yours" }, state),
      html("span", {}, listOf(seated.map((seat) => playerName(match, seat))) || gameName(match.game)),
      needsConnection
        ? html("small", { class: "needs-connection" }, t("device.needsConnection"))
        : html("time", { datetime: match.updated }, dateOf(match.updated)),
    ),
  );
}
