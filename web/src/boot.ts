// Starts a page that no server has put in a language: one from the service worker's cache, or an export.

import { hasServer, server } from "./api/server";
import { html } from "./core/dom";
import { recall } from "./core/storage";

const wanted: (string | null | undefined)[] = [
  recall("language", history.state?.language),
  hasServer ? document.cookie.match(/playfield\.language=(\w+)/)?.[1] : undefined,
  ...navigator.languages.map((tag) => tag.split("-")[0]),
  new URLSearchParams(location.search).get("lang"),
];
const [edition = server.languages[0]] = wanted.flatMap((code) => server.languages.filter((each) => each.code === code));

document.documentElement.lang = edition.tag;
if (edition.manifest) document.head.append(html("link", { rel: "manifest", href: edition.manifest }));
for (const script of [{ src: edition.messages }, { src: server.script, type: server.host !== "file" && "module" }]) {
  document.head.append(Object.assign(html("script", script), { async: false }));
}
