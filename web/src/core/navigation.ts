import { t } from "./text";

/** Goes to another page without loading the site again. */
export function navigate(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function setTitle(page?: string): void {
  document.title = page ? t("site.title", { page }) : t("site.name");
}
