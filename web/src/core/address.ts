// A page's path, such as /m/ID, is the address on a server. A static host or a file has only the one page, so there it follows a #.

import { hasServer, server } from "../api/server";

export const addressOf = (path: string): string => (hasServer || !path.startsWith("/") ? path : `#${path}`);

export function currentPage(): { path: string; query: string } {
  if (hasServer) return { path: location.pathname, query: location.search };
  const [, path = "/", query = ""] = location.hash.match(/^#(\/[^?]*)(.*)/) ?? [];
  return { path, query };
}

/** Returns the address at which other devices reach a path. */
export function publicLink(path: string): string {
  return hasServer ? (server.public_url || location.origin) + path : new URL(addressOf(path), location.href).href;
}
