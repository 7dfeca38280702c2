// Shows notices. It is a service worker of its own, so it needs no engine and waits for no update of the site.

import type { Message } from "../api/wire.gen";

/** The page's types, with which this file is checked, lack a service worker's. */
interface WorkerEvent {
  data: { json(): Message };
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}
interface Page {
  url: string;
  focus(): Promise<unknown>;
  postMessage(message: unknown): void;
}
const scope = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: object): Promise<Page[]>; openWindow(address: string): Promise<unknown> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** internal/ui/site/site.go writes this before the script. */
declare const icon: string;

async function show({ title, body, match, profile, badge }: Message): Promise<void> {
  const options = { body, icon, tag: match, renotify: true, data: `/m/${match}?as=${profile}` };
  await scope.registration.showNotification(title, options);
  await navigator.setAppBadge?.(badge).catch(() => {});
}

/** A page that is open goes to the match. The browser lists the one that was last in use first. */
async function open(path: string): Promise<unknown> {
  const root = new URL("..", scope.registration.scope).href;
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  // The host may have other pages than the site's.
  const page = pages.find(({ url }) => url.startsWith(root));
  if (!page) return scope.clients.openWindow(root + path.slice(1));
  page.postMessage({ open: path });
  return page.focus();
}

scope.addEventListener("install", (event) => event.waitUntil(scope.skipWaiting()));
scope.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
