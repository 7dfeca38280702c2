// A page's path, such as /m/ID, follows the site's own path on a server. A static host or a file has only the one page, so there it follows a #.

import { withoutBase } from "../api/links";
import { hasServer, server } from "../api/server";

export const addressOf = (path: string): string =>
  path.startsWith("/") ? (hasServer ? server.base : "#") + path : path;

/** The reverse of `addressOf`. */
export const pathOf = (address: string): string =>
  hasServer ? withoutBase(address, server.base) : address.replace(/^#/, "");

/** The whole address of a route, at the server as this page reaches it. */
export const routeUrl = (route: string): string => location.origin + server.base + route;

export function currentPage(): { path: string; query: string } {
  if (hasServer) return { path: pathOf(location.pathname), query: location.search };
  const [, path = "/", query = ""] = location.hash.match(/^#(\/[^?]*)(.*)/) ?? [];
  return { path, query };
}

/** Returns the address at which other devices reach a path. */
export function publicLink(path: string): string {
  return hasServer ? (server.public_url || routeUrl("")) + path : new URL(addressOf(path), location.href).href;
}
