// Reads and writes what the site keeps in a browser, without the site's own code.

{
  const result = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));

  const withStores = async (opening, mode, work) => {
    const database = await result(opening);
    const transaction = database.transaction(["matches", "events"], mode);
    const done = new Promise((resolve) => transaction.addEventListener("complete", resolve));
    const answer = await work(transaction.objectStore("matches"), transaction.objectStore("events"));
    await done;
    database.close();
    return answer;
  };

  /** A match's row, with its events. */
  probe.stored = (id) =>
    withStores(indexedDB.open("playfield"), "readonly", async (matches, events) => ({
      ...(await result(matches.get(id))),
      events: await result(events.getAll(IDBKeyRange.bound([id, 0], [id, Infinity]))),
    }));

  /** The names of the items that the device's profiles keep under a prefix. */
  probe.items = (prefix) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("playfield.items."))
      .flatMap((key) => JSON.parse(localStorage[key]))
      .filter(({ name, body }) => body && name.startsWith(prefix))
      .map(({ name }) => name);

  probe.dumpStorage = () =>
    withStores(indexedDB.open("playfield"), "readonly", async (matches, events) => ({
      version: matches.transaction.db.version,
      matches: await result(matches.getAll()),
      event_keys: await result(events.getAllKeys()),
      events: await result(events.getAll()),
      local_storage: { ...localStorage },
    }));

  probe.loadStorage = (stored) => {
    Object.assign(localStorage, stored.local_storage);
    const opening = indexedDB.open("playfield", stored.version);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("matches", { keyPath: "id" });
      opening.result.createObjectStore("events");
    };
    return withStores(opening, "readwrite", (matches, events) => {
      for (const row of stored.matches) matches.add(row);
      for (const [i, event] of stored.events.entries()) events.add(event, stored.event_keys[i]);
      return true;
    });
  };
}
