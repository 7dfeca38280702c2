import { addressOf } from "./address";
import { t } from "./text";

// Back closes a dialog or a drawer, through an extra history entry that guards the page. Taking that
// entry away when a layer closes would race with the next tap, so it stays, and Back passes over it.
const layers: (() => void)[] = [];
const guardedAddress = (): string | undefined => (history.state?.guard ? location.href : undefined);
let guarded = guardedAddress();
let shown = location.href;

function guard(): void {
  if (!guardedAddress()) history.pushState({ guard: true }, "");
  guarded = shown = location.href;
}

/** Lets Back call `close` in place of leaving the page, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  layers.push(close);
  guard();
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
  };
}

/** Calls `showPage` whenever the address has come to mean another page. */
export function onNavigation(showPage: () => void): void {
  addEventListener("popstate", () => {
    const leftGuard = guarded === location.href && !guardedAddress();
    guarded = guardedAddress();
    if (leftGuard) {
      (layers.pop() ?? (() => history.back()))();
      if (layers.length > 0) guard();
    } else if (guarded !== shown) {
      layers.length = 0;
      showPage();
      shown = location.href;
    }
  });
}

/** Goes to another page without loading the site again. */
export function navigate(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[guardedAddress() ? "replaceState" : how](null, "", addressOf(path));
  guarded = undefined;
  dispatchEvent(new PopStateEvent("popstate"));
}

export function setTitle(page?: string): void {
  document.title = page ? t("site.title", { page }) : t("site.name");
}
