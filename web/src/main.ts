import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/dialogs.css";
import "./access/access.css";
import "./access/reflow.css";
import { keepFocus, leavePage } from "./access/focus";
import { takeLinkedToken } from "./api/keys";
import { trimmedLink } from "./api/links";
import { keepForOffline } from "./api/lists";
import { server } from "./api/server";
import { addressOf, currentPage, pathOf } from "./core/address";
import { fill } from "./core/dom";
import { navigate, onNavigation } from "./core/navigation";
import { allowUpdate, keepInstalled, postponeUpdate } from "./device/install";
import { keepSyncing } from "./device/sync";
import { findGame } from "./games/index";
import { matchPage } from "./match/page";
import { frontPage } from "./pages/front";
import { loadExtras } from "./pages/load-extras";
import { whenLoaded } from "./pages/loading";
import { setupPage } from "./pages/setup";
import { onProfileChange } from "./people/changes";
import { whenProfilesAreKnown } from "./people/start";
import { keepProfilesSynced } from "./people/sync";
import { keepSubscribed, takeNoticesProfile } from "./push/start";

function pageFor(path: string, signal: AbortSignal): HTMLElement {
  const [, section = "", name = ""] = path.split("/");
  const game = findGame(name);
  if (section === "") return frontPage(signal);
  if (section === "m" && name) return whenLoaded(matchPage(name.toLowerCase(), signal));
  if (section === "new" && game) return setupPage(game, signal);
  return whenLoaded(loadExtras(signal).then(({ extraPage }) => extraPage(path, signal)));
}

let leaving = new AbortController();

function showPage(): void {
  leaving.abort();
  leaving = new AbortController();
  const linked = takeLinkedToken();
  takeNoticesProfile();
  trimAddress();
  const { path } = currentPage();
  fill(document.body, pageFor(path, leaving.signal));
  if (path === "/") allowUpdate(leaving.signal).catch(() => {});
  else postponeUpdate(leaving.signal);
  scrollTo(0, 0);
  const { signal } = leaving;
  if (linked)
    loadExtras(signal).then(
      ({ offerLink }) => offerLink(linked, signal),
      () => {},
    );
}

function trimAddress(): void {
  const { path, query } = currentPage();
  const trimmed = trimmedLink(path, query);
  if (trimmed !== path + query) history.replaceState(history.state, "", addressOf(trimmed));
}

/** These pages show a profile's progress, and hold no work that drawing them again would lose. */
function showsProgress(): boolean {
  const busy = document.querySelector("dialog[open], input:focus");
  return !busy && /^\/(progress|(learn|puzzles|progress)\/\w+)?$/.test(currentPage().path);
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest(`a[href^='${addressOf("/")}']`);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(pathOf(link.getAttribute("href") ?? "/"));
}

whenProfilesAreKnown(() => {
  addEventListener("click", followLink);
  onNavigation(() => {
    leavePage();
    showPage();
  });
  onProfileChange((change) => (change === "switched" || (change === "arrived" && showsProgress())) && showPage());
  keepFocus();
  showPage();
  keepProfilesSynced();
  keepSubscribed();
  if (server.engine) {
    keepInstalled();
    keepSyncing();
    void keepForOffline();
  }
});
