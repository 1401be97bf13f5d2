// Runs camp itself in a worker. camp/browser/calls.py lists what can be asked of it.
"use strict";
const Engine = (() => {
  const addresses = Object.fromEntries(
    Object.entries(document.currentScript.dataset).map(([name, path]) => [name, new URL(path, location).href]),
  );
  const waiting = new Map();
  let calls = 0;
  let started = null;

  // With the service worker, the engine is fetched once and this page opens with no network.
  async function keepForOffline() {
    try {
      const { scope } = await navigator.serviceWorker.register(addresses.serviceWorker);
      await Promise.race([navigator.serviceWorker.ready, new Promise((go) => setTimeout(go, 5000))]);
      const parts = [...document.querySelectorAll("script[src], link[rel=stylesheet]")];
      const cache = await caches.open(`camp:${scope}`);
      const page = location.origin + location.pathname;
      cache.addAll([page, ...parts.map((part) => part.src || part.href)]).catch(() => {});
    } catch {
      // The browser keeps nothing, as in a private window. The engine works all the same.
    }
  }

  function receive({ data: { id, progress, result, error, lines } }) {
    const call = waiting.get(id);
    if (progress !== undefined) return call.onProgress?.(progress);
    waiting.delete(id);
    if (error) call.reject(Object.assign(new Error(error), { lines }));
    else call.resolve(result);
  }

  function post(worker, message, onProgress) {
    return new Promise((resolve, reject) => {
      waiting.set((calls += 1), { resolve, reject, onProgress });
      worker.postMessage({ id: calls, ...message });
    });
  }

  async function start() {
    await keepForOffline();
    const worker = new Worker(addresses.worker, { type: "module" });
    worker.onmessage = receive;
    worker.onerror = () => [...waiting.keys()].forEach((id) => receive({ data: { id, error: "it did not load" } }));
    try {
      await post(worker, { addresses });
    } catch {
      worker.terminate();
      started = null; // so that the next call tries again
      throw new Error("camp’s rules did not load");
    }
    return worker;
  }

  const ready = () => (started ??= start());

  // `file` is a zip, as bytes. A refusal rejects with its words, and perhaps its `lines`.
  const call = async (name, args = {}, { file, onProgress } = {}) =>
    post(await ready(), { name, args, file }, onProgress);

  // The same for a call that needs one of the site's zips.
  async function callWithZip(name, address) {
    await ready();
    const answer = await fetch(address, { cache: "no-cache" }).catch(() => null);
    if (!answer?.ok) throw new Error("the campaign's record could not be fetched");
    return call(name, {}, { file: new Uint8Array(await answer.arrayBuffer()) });
  }

  let opened = null;
  const openCampaign = () =>
    (opened ??= callWithZip("open", addresses.state).catch((error) => {
      opened = null;
      throw error;
    }));

  // Workers and WebAssembly do not load from a folder.
  return { isPossible: location.protocol.startsWith("http"), ready, call, callWithZip, openCampaign };
})();
