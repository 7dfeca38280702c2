import { matchPath } from "../api/backend";
import { request, wordsFor } from "../api/client";
import { privatePath } from "../api/keys";
import { readPasted } from "../api/links";
import { refusedWith } from "../api/refused";
import { server } from "../api/server";
import { routeUrl } from "../core/address";
import { html } from "../core/dom";
import { navigate } from "../core/navigation";
import { t } from "../core/text";
import { toast } from "../core/toasts";

/** Takes a short code or any link, since an app on a home screen has no address bar to paste one into. */
export function codeForm(): HTMLElement {
  const code = html("input", {
    type: "text",
    name: "code",
    inputmode: "numeric",
    autocomplete: "off",
    required: true,
    placeholder: "0000 0000",
  });
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    follow(code.value).catch((error) => toast(wordsFor(error)));
  };
  return html(
    "form",
    { class: "card code-form", onsubmit: join },
    html("label", {}, html("span", {}, t("front.code")), code),
    html("button", { class: "button plain", type: "submit", "data-action": "find" }, t("front.join")),
  );
}

async function follow(text: string): Promise<void> {
  const pasted = readPasted(text, server.base);
  if (!pasted) return toast(t("link.unreadable"));
  if ("code" in pasted) return navigate(await pageOfCode(pasted.code));
  const { path, key, host } = pasted;
  if (host && !isOwnHost(host) && !(await isKnownHere(path, key))) return toast(t("link.foreign", { host }));
  navigate(key ? privatePath(path, key) : path);
}

async function pageOfCode(code: string): Promise<string> {
  const path = `/api/v1/codes/${encodeURIComponent(code)}/target`;
  const { match, tournament } = await request<{ match?: string; tournament?: string }>("GET", path, "");
  return tournament ? `/t/${tournament}` : `/m/${match}`;
}

const isOwnHost = (host: string): boolean =>
  [routeUrl(""), server.public_url].some((address) => address.split("/")[2] === host.toLowerCase());

/** A link under another host may still be this server's, as its address on the home network is. */
async function isKnownHere(path: string, key?: string): Promise<boolean> {
  if (key) return (await request<string[]>("GET", "/site/profile/matches", key)).length > 0;
  const [, kind, id = ""] = path.split("/");
  if (kind !== "m" && kind !== "t") return false;
  return request("GET", kind === "m" ? matchPath(id) : `/api/v1/tournaments/${id}`, "").then(
    () => true,
    (error) =>
      refusedWith(error, kind === "m" ? "no-such-match" : "no-such-tournament") ? false : Promise.reject(error),
  );
}
