// A page in a browser that has no database. Import it before the page's modules.
import "./page";
import people from "../locales/en/people.json";

/** What is written into the page. A test may change it before the page's modules load. */
export const server = { host: "server", languages: [{ code: "en", tag: "en" }], games: {} };

Object.assign(document.documentElement, { addEventListener() {} });
Object.assign(document, { addEventListener() {}, getElementById: () => ({ textContent: JSON.stringify(server) }) });
Object.assign((globalThis as { messages?: object }).messages ?? {}, people);
// An open channel would keep Node.js from ending.
Object.assign(globalThis, { BroadcastChannel: undefined });
Object.assign(globalThis, { history: {}, location: { href: "" } });
