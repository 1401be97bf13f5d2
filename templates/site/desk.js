// The desk's page: keep the draft, seal it if it is secret, and offer the ways to send it.
"use strict";
(() => {
  const LONGEST_LINK = 8000;
  const $ = (id) => document.getElementById(id);
  const desk = JSON.parse($("desk-data").textContent);
  const say = (words) => { $("status").textContent = words; };
  const madeStore = `${desk.store}:made`;
  const kept = recall(desk.store);
  let made = recall(madeStore);
  let mode = desk.form && kept.mode !== "editor" ? "form" : "editor";
  let form = null;
  let ready = null;
  let version = 0;

  function recall(key) {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? {};
    } catch {
      return {};
    }
  }

  function store(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      say("This browser keeps nothing, so send your draft before you leave the page.");
    }
  }

  function keep() {
    // An untouched draft is not kept, so that a newer one from the site takes its place.
    const text = $("editor").value === desk.draft ? undefined : $("editor").value;
    store(desk.store, { mode, text, form: form?.save() });
  }

  function remember(file) {
    made = file;
    store(madeStore, made);
    Made.show(made, desk.returned);
  }

  // The file as it stands in the form or the editor, under its label.
  function written(serial) {
    const text = mode === "form" ? Yaml.write(form.value()) : $("editor").value;
    // camp overlooks a chat's fence only when it is around the whole file, label and all.
    const bare = Seal.tidy(text).replace(/^\s*```(?:ya?ml)?\n([^]*\n)```\s*$/, "$1");
    return Seal.tidy(Label.put({ ...desk.label, serial }, bare));
  }

  const isAsMade = () => written(made.serial) === made.text;

  function reviewLabels() {
    const { turn, kind } = desk.label;
    const other = Label.allIn(Seal.tidy($("editor").value)).find((one) => one.turn !== turn || one.kind !== kind);
    if (!other) return [];
    return [
      `This was written for ${other.turn} ${other.kind}, and this desk is for ${turn} ${kind}. ` +
      `Press “Start again”, or if you mean to use it again, delete the line “${Label.line(other)}”.`,
    ];
  }

  function show() {
    version += 1;
    ready = null;
    $("ready").hidden = true;
    $("editor-pane").hidden = mode !== "editor";
    if (form) {
      $("form-pane").hidden = mode !== "form";
      $("to-form").setAttribute("aria-pressed", mode === "form");
      $("to-editor").setAttribute("aria-pressed", mode === "editor");
    }
    const problems = mode === "form" ? form.review() : reviewLabels();
    if (hasPasted()) problems.length = 0;
    if (desk.seals && !desk.sealing) {
      problems.push("Nothing can be sealed until the host has started the campaign.");
    }
    $("problems").replaceChildren(
      ...problems.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
    );
    $("problems").hidden = !problems.length;
    $("finish").disabled = problems.length > 0;
  }

  function changed() {
    say("");
    show();
    keep();
  }

  function edited() {
    // Even if the edit is undone, what follows is another move.
    if (made.serial && !isAsMade()) remember({ text: made.text });
    changed();
  }

  function start(from) {
    $("editor").value = from.text ?? desk.draft;
    if (desk.form) form = Form.mount(desk.form, from.form, $("form"), $("totals"), edited);
  }

  const hasPasted = () => Boolean($("passed")?.value.trim());

  async function finish() {
    if (hasPasted()) return passOn();
    // A move keeps its serial until it is edited, so that camp can refuse it the second time.
    const serial = desk.is_move ? (isAsMade() && made.serial) || Label.newSerial() : undefined;
    const text = written(serial);
    if (!desk.seals) {
      remember({ text, serial });
      return offer({ content: text, path: plainPlace() });
    }
    const asked = version;
    let sealed;
    try {
      sealed = await Seal.seal(desk.sealing, text);
    } catch {
      return say(
        "This browser cannot seal orders, so nothing was made. Sealing needs X25519, and a page " +
        "that came over https. Update the browser or try another, or use 'camp send'.",
      );
    }
    if (asked !== version) return;
    const earlier = made.text === text ? made.commitments ?? [] : [];
    remember({ text, commitments: [...earlier, sealed.commitment] });
    // A forge's new-file page cannot overwrite, so each envelope gets a name of its own.
    const path = `inbox/${desk.name}-${sealed.commitment.slice(0, 8)}.sealed`;
    offer({ content: sealed.envelope, path, receipt: sealed.receipt });
    if (desk.courier) {
      $("advice").append(` Its seal is ${sealed.commitment.slice(0, 12)}, which this page will show once it is in.`);
    }
  }

  // What came by chat goes on as it is: a report to confirm, or a file to deliver.
  function passOn() {
    const text = $("passed").value.trim().replace(/^```(ya?ml)?|```$/g, "");
    if (!text.trim()) return say("Paste it in first.");
    if (!desk.seals) return offer({ content: Seal.tidy(text.replace(/^\n+/, "")), path: plainPlace() });
    const envelope = text.replace(/\s/g, "");
    // What is sealed is a power of two long, after a key of 32 bytes and a tag of 16.
    const size = Math.floor(((/^camp1\.[\w-]+\.([\w-]+)$/.exec(envelope)?.[1].length ?? 0) * 3) / 4) - 48;
    if (size < 4096 || size & (size - 1)) return say("That is not a whole envelope. A chat may have cut it short: ask for the download.");
    offer({ content: `${envelope}\n`, path: `inbox/${desk.name}-${Date.now().toString(36)}.sealed` });
  }

  // This page may be older than the player's last move, so its number could be taken.
  const plainPlace = () =>
    desk.is_move ? desk.place.replace(/\.yaml$/, `x${Date.now().toString(36)}.yaml`) : desk.place;

  function newFileLink(path, content) {
    const parts = (desk.forge.folder + path).split("/").map(encodeURIComponent);
    const value = content ? `&value=${encodeURIComponent(content)}` : "";
    if (desk.forge.kind === "github") return `${desk.forge.url}?filename=${parts.join("/")}${value}`;
    // Gitea 1.25 takes a given file name for a folder's, so the player is asked to type it.
    return `${desk.forge.url}/${parts.slice(0, -1).join("/")}${value.replace("&", "?")}`;
  }

  function downloadName() {
    const serial = desk.is_move && Label.allIn(ready.content)[0]?.serial.match(/^\w+$/);
    return `${desk.name}${serial ? `-${serial}` : ""}.${desk.seals ? "sealed" : "yaml"}`;
  }

  function offer(file) {
    ready = file;
    let advice =
      "This campaign names no repository, so download this and pass it to your host, who runs:\n" +
      `camp send --as ${desk.player} ${downloadName()}`;
    if (desk.forge) {
      const link = newFileLink(file.path, file.content);
      const fits = link.length <= LONGEST_LINK;
      $("forge").href = fits ? link : newFileLink(file.path);
      advice = fits
        ? "The link opens a new file, filled in. Propose it there as a pull request. " +
          "If it comes up empty after you log in, Copy this and paste it in."
        : "This is too long for a link. Copy it, paste it into the empty file that the link " +
          "opens, and propose that as a pull request.";
      if (desk.forge.kind !== "github") {
        const name = desk.seals ? "any name" : `the name ${file.path.split("/").pop()}`;
        advice += ` Give the file ${name}.`;
      }
      if (desk.is_in && !desk.seals && !desk.is_shared) {
        advice += ` If the forge says that ${desk.place} exists, edit that file and paste this over it.`;
      }
    }
    if (desk.courier) {
      const unread = desk.seals ? ", and cannot read it" : "";
      const own = `Share this with ${desk.courier}, who delivers it for you${unread}. In a chat that limits a message's length, send the download.`;
      // A courier pastes what they were sent. So does a player who confirms a report.
      if (!hasPasted()) advice = own;
      else if (desk.is_shared) advice = `${own}\n\nFor ${desk.courier}: ${advice}`;
    }
    if (desk.is_in && desk.is_shared) {
      advice =
        "The first report stands, so this is refused if it differs. If both sides agree on this one, " +
        "download it and pass it to your host, who can correct the result with an amendment, or run:\n" +
        `camp send --replace --as ${desk.player} ${downloadName()}`;
    }
    $("advice").textContent = advice;
    $("output").value = file.content;
    $("ready").hidden = false;
    say(`${hasPasted() ? "What you pasted is ready" : desk.seals ? "Sealed" : "Ready"}, but not sent yet.`);
    $("ready").scrollIntoView({ block: "nearest" });
  }

  function download(name, content) {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(ready.content);
      say("Copied.");
    } catch {
      $("output").select();
      say("This browser will not copy for you. The text is selected below: copy it from there.");
    }
  }

  async function share() {
    try {
      // Between these marks a chat leaves indents, stars and underscores alone.
      await navigator.share({ text: `\`\`\`\n${ready.content}\`\`\`` });
    } catch (error) {
      if (error.name !== "AbortError") say("This browser cannot share. Use Copy or Download.");
    }
  }

  function switchTo(wanted) {
    mode = wanted;
    changed();
  }

  const actions = {
    finish,
    "pass-on": passOn,
    copy,
    share,
    download: () => download(downloadName(), ready.content),
    receipt: () => ready.receipt && download(desk.receipt, ready.receipt),
    "to-form": () => switchTo("form"),
    "to-editor": () => switchTo("editor"),
    "hand-over": () => {
      const text = written();
      const isSpare = [desk.draft, text].includes($("editor").value);
      if (!isSpare && !confirm("Replace what you wrote in the editor?")) return;
      $("editor").value = text;
      switchTo("editor");
      $("editor").focus();
    },
    reset: () => {
      if (!confirm("Throw away what you have written here?")) return;
      if ($("passed")) $("passed").value = "";
      start({});
      remember({});
      changed();
    },
  };
  for (const [id, action] of Object.entries(actions)) $(id)?.addEventListener("click", action);
  $("editor").addEventListener("input", edited);
  $("passed")?.addEventListener("input", changed);
  start(kept);
  Made.show(made, desk.returned);
  if (desk.returned) Made.open();
  $("editor").readOnly = false;
  $("sending").hidden = false;
  if ($("passing")) $("passing").hidden = false;
  if (form) $("modes").hidden = false;
  show();
})();
