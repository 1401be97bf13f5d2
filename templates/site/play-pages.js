// Shows the campaign's real pages in a frame. The engine renders each as it is asked for.
"use strict";
const Pages = (() => {
  const SITE = "https://site.invalid/"; // only for working out relative links
  const TYPES = { css: "text/css", js: "text/javascript", svg: "image/svg+xml" };
  const frame = document.getElementById("page");
  const visited = [];
  let blobs = [];

  function within(page, link) {
    const address = new URL(link, SITE + page);
    return address.href.startsWith(SITE) ? { path: decodeURIComponent(address.pathname.slice(1)), hash: address.hash } : null;
  }

  async function blobOf(path) {
    const content = await Engine.call("file", { path });
    return URL.createObjectURL(new Blob(content ? [content] : [], { type: TYPES[path.split(".").pop()] ?? "" }));
  }

  function scrollTo(hash) {
    const target = hash && frame.contentDocument.getElementById(decodeURIComponent(hash.slice(1)));
    for (let at = target; (at = at?.parentElement?.closest("details")); ) at.open = true;
    if (target) target.scrollIntoView();
  }

  async function follow(event, page) {
    const link = event.target.closest("a[href]");
    if (!link || link.href.startsWith?.("blob:")) return;
    event.preventDefault();
    const to = within(page, link.getAttribute("href"));
    if (!to) return open(link.getAttribute("href"), "_blank", "noopener");
    if (to.path === page && to.hash) return scrollTo(to.hash);
    if (to.path.endsWith(".html")) return show(to.path, to.hash);
    make("a", { href: await blobOf(to.path), download: to.path.split("/").pop() }).click();
  }

  async function show(path, hash) {
    const content = await Engine.call("file", { path });
    if (!content) return show("index.html");
    const page = new DOMParser().parseFromString(new TextDecoder().decode(content), "text/html");
    if (page.querySelector("meta[http-equiv=refresh]")) return show("desk.html");
    const old = blobs;
    blobs = [];
    for (const part of page.querySelectorAll("link[rel=stylesheet], script[src], img[src]")) {
      const name = part.matches("link") ? "href" : "src";
      const to = within(path, part.getAttribute(name));
      if (to) part.setAttribute(name, (blobs[blobs.length] = await blobOf(to.path)));
    }
    await new Promise((loaded) => {
      frame.onload = loaded;
      frame.srcdoc = `<!doctype html>${page.documentElement.outerHTML}`;
    });
    old.forEach(URL.revokeObjectURL);
    frame.contentDocument.addEventListener("click", (event) => follow(event, path));
    scrollTo(hash);
    if (visited.at(-1) !== path) visited.push(path);
    frame.dataset.path = path;
    frame.dispatchEvent(new Event("shown"));
  }

  const back = () => visited.length > 1 && visited.pop() && show(visited.at(-1));
  // After a file is played, no earlier desk is worth going back to.
  const forget = () => (visited.length = 0);

  return { show, back, forget, current: () => visited.at(-1), canGoBack: () => visited.length > 1 };
})();
