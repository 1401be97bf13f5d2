// The desk for a story: its text and photos, a preview, and the ways to send them.
"use strict";
(() => {
  const LONGEST_LINK = 7000;
  const FIELDS = ["player", "title", "turn", "text"];
  const $ = (id) => document.getElementById(id);
  const { forge, store: storeName } = JSON.parse($("story-data").textContent);
  const form = $("story").elements;
  const say = (words) => ($("status").textContent = words);
  const store = new Store([storeName], () => say("This browser will not keep your draft, so stay on this page."));
  const photos = new Map();
  const shownNames = () => [...form.text.value.matchAll(/\]\((photo-\w+\.jpg)/g)].map((found) => found[1]);
  let hasEngine = false;
  let waiting;

  function today() {
    const now = new Date();
    return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  }

  function content() {
    const turn = form.turn.value ? `turn: ${form.turn.value}\n` : "";
    return `---\ntitle: ${JSON.stringify(form.title.value.trim())}\n${turn}date: ${today()}\n---\n\n${form.text.value.trim()}\n`;
  }

  // With no engine, it is the paragraphs as typed, and the photos.
  function roughPreview() {
    const parts = form.text.value.trim().split(/\n\s*\n/).map((paragraph) => {
      const [, alt, name] = /^!\[(.*)\]\((.*)\)$/.exec(paragraph.trim()) ?? [];
      if (photos.has(name)) return make("figure", {}, make("img", { src: photos.get(name), alt }));
      return make("p", { className: "as-typed" }, paragraph);
    });
    const note = /[*_#|[]|^- /m.test(form.text.value) && make("small", {}, "Bold, lists and links will show on the site.");
    $("preview").replaceChildren(make("div", {}, ...parts, note));
  }

  async function preview() {
    if (!hasEngine) return roughPreview();
    const pictures = Object.fromEntries(photos);
    // camp's renderer escapes all that was typed.
    $("preview").innerHTML = await Engine.call("preview_story", { text: form.text.value, pictures });
  }

  function changed() {
    store.keep(Object.fromEntries(FIELDS.map((name) => [name, form[name].value])));
    $("ready").hidden = true;
    clearTimeout(waiting);
    waiting = setTimeout(preview, 200);
  }

  async function addPhotos() {
    const faults = [];
    for (const file of $("photos").files) {
      try {
        const { name, address } = await cleanPhoto(file);
        photos.set(name, address);
        form.text.value = `${form.text.value.trimEnd()}\n\n![](${name})\n\n`.trimStart();
      } catch (error) {
        faults.push(error.message);
      }
    }
    $("photos").value = "";
    say(faults.join(" "));
    changed();
  }

  // A new issue, in the form that docs/pull-requests.md gives. The story is the rest of its text.
  function issueLink(path) {
    const title = `[camp] ${form.player.value}: a story`;
    const body = `camp file: ${forge.folder}${path}\n${content()}`;
    return `${forge.issue}?title=${encodeURIComponent(title)}&body=${encodeURIComponent(body)}`;
  }

  function offer(event) {
    event.preventDefault();
    const lost = shownNames().find((name) => !photos.has(name));
    if (lost) return say(`Photos are not kept when this page closes. Delete the line with ${lost}, and add it again.`);
    const words = form.title.value.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["story"];
    const name = `${today()}-${words.join("-").slice(0, 25)}.md`;
    const folder = `dispatches/${form.player.value}`;
    const story = URL.createObjectURL(new Blob([content()], { type: "application/octet-stream" }));
    const files = new Map([[name, story], ...shownNames().map((each) => [each, photos.get(each)])]);
    const buttons = [...files].map(([download, href]) => make("a", { className: "button", download, href }, `Download ${download}`));
    const these = files.size > 1 ? "these" : "this";
    let advice = `Download ${these} and pass ${files.size > 1 ? "them" : "it"} to your host, who runs:\ncamp send --as ${form.player.value} ${name}`;
    const href = forge && issueLink(`${folder}/${name}`);
    if (forge && files.size === 1 && href.length <= LONGEST_LINK) {
      buttons.unshift(make("a", { id: "forge", className: "button primary", href, target: "_blank", rel: "noopener" }, "Send"));
      advice = "Send opens a new issue, filled in. Press Create there, and the referee will answer in it.";
    } else if (forge) {
      advice = `Upload ${these} to ${forge.folder}${folder}/ in your fork, and propose that as a pull request.\n\nOr: ${advice}`;
    }
    $("advice").textContent = advice;
    $("files").replaceChildren(...buttons);
    $("ready").hidden = false;
    say("Ready, but not sent yet.");
    $("ready").scrollIntoView({ block: "nearest" });
  }

  const kept = store.recall();
  for (const name of FIELDS) {
    form[name].value = kept[name] ?? "";
    form[name].addEventListener("input", changed);
  }
  $("photos").addEventListener("change", addPhotos);
  $("story").addEventListener("submit", offer);
  $("story").hidden = false;
  preview();
  if (typeof Engine !== "undefined" && Engine.isPossible) {
    Engine.ready().then(() => ((hasEngine = true), preview()), () => {});
  }
})();
