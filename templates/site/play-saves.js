// The campaigns that Play now keeps in this browser, each as a zip.
"use strict";
const Saves = (() => {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = request.oncomplete = () => resolve(request.result);
      request.onerror = request.onabort = () => reject(request.error);
    });

  async function use(mode, work) {
    const opening = indexedDB.open(`camp:${location.pathname}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("campaigns", { keyPath: "id" });
    const database = await done(opening);
    try {
      const transaction = database.transaction("campaigns", mode);
      const request = work(transaction.objectStore("campaigns"));
      await done(transaction); // a full disk shows only here
      return request.result;
    } finally {
      database.close();
    }
  }

  let release;

  // Take a campaign for this tab, and let go of the last. Two tabs would save over each other.
  const claim = (id) =>
    new Promise((resolve) => {
      release?.();
      if (!id || !navigator.locks) return resolve(true);
      const held = (lock) => resolve(Boolean(lock)) ?? (lock && new Promise((go) => (release = go)));
      navigator.locks.request(`camp:${id}`, { ifAvailable: true }, held).catch(() => resolve(true));
    });

  return {
    all: () => use("readonly", (store) => store.getAll()).catch(() => []),
    get: (id) => use("readonly", (store) => store.get(id)),
    put: (save) => use("readwrite", (store) => store.put(save)),
    remove: (id) => use("readwrite", (store) => store.delete(id)),
    claim,
  };
})();
