// The desk's page: one draft, shown as a form or as text, checked as it is written, and then sealed.
"use strict";
(() => {
  const PAUSE_IN_TYPING = 200;
  const $ = (id) => document.getElementById(id);
  const desk = JSON.parse($("desk-data").textContent);
  const say = (words) => { $("status").textContent = words; };
  const warnOfStorage = () => { $("unkept").hidden = false; };
  const drafts = new Store(desk.stores, warnOfStorage);
  const mades = new Store(desk.stores.map((name) => `${name}:made`), warnOfStorage);
  const { offer, passOn, hasPasted, plainPlace } = sending(desk, say);
  // In Play now this page is in a frame, and the page around it takes its file.
  const play = "playedHere" in $("desk-data").dataset ? parent.Play : null;
  const engine = typeof Engine !== "undefined" && Engine.isPossible ? Engine : null;
  const ask = (name, args, options) => engine.call(name, { desk: desk.path, ...args }, options);

  let made = mades.recall();
  let mode, form, untouched;
  let typed; // the editor's text, unless the form has been changed since
  let isFormBehind; // whether the form has yet to take in what was typed
  let engineIs = engine ? "loading" : "absent";
  let loaded, review, timer;
  let version = 0;

  const formText = () => Label.put(desk.label, Yaml.write(form.value()));
  // With no engine to explain the keys, a form that is untouched gives way to the game's own draft.
  const editorText = () => typed ?? (form && (engine || formText() !== untouched) ? formText() : desk.draft);
  const shown = () => (mode === "form" ? formText() : $("editor").value);

  // The file as it will be sent, under its label.
  function written(serial) {
    // camp overlooks a chat's fence only when it is around the whole file, label and all.
    const bare = Seal.tidy(shown()).replace(/^\s*```(?:ya?ml)?\n([^]*\n)```\s*$/, "$1");
    return Seal.tidy(Label.put({ ...desk.label, serial }, bare));
  }

  const isAsMade = () => written(made.serial) === made.text;

  function remember(file) {
    mades.keep((made = file));
    Made.show(made, desk.returned);
  }

  function mountForm(saved) {
    form = Form.mount(desk.form, saved, $("form"), $("totals"), formEdited);
  }

  function begin(kept) {
    mode = desk.form && kept.mode !== "editor" ? "form" : "editor";
    typed = kept.text;
    isFormBehind = kept.isFormBehind ?? (mode === "editor" && typed !== undefined);
    if (desk.form) {
      mountForm();
      untouched = formText();
      if (kept.form) mountForm(kept.form);
    }
    $("editor").value = editorText();
    review = null;
  }

  function wrongLabel() {
    const { turn, kind } = desk.label;
    const other = Label.allIn(Seal.tidy($("editor").value)).find((one) => one.turn !== turn || one.kind !== kind);
    if (!other) return [];
    return [
      `This was written for ${other.turn} ${other.kind}, and this desk is for ${turn} ${kind}. ` +
      `Press “Start again”, or if you mean to use it again, delete the line “${Label.line(other)}”.`,
    ];
  }

  function show() {
    const hasEngine = engineIs === "ready";
    $("editor-pane").hidden = mode !== "editor";
    if (form) {
      $("form-pane").hidden = mode !== "form";
      $("to-form").setAttribute("aria-pressed", mode === "form");
      $("to-editor").setAttribute("aria-pressed", mode === "editor");
    }
    const own = mode === "form" ? form.review(hasEngine) : hasEngine ? [] : wrongLabel();
    if (hasPasted()) own.length = 0;
    if (desk.seals && !desk.sealing) own.push("Nothing can be sealed until the host has started the campaign.");
    Problems.show(own, hasPasted() ? [] : review?.problems ?? [], mode === "form" ? form : null);
    const isCurrent = review?.version === version;
    const isRefused = own.length > 0 || (isCurrent && !$("problems").hidden);
    $("finish").disabled = isRefused;
    $("verdict").textContent = hasPasted() ? "" : verdict(isCurrent, isRefused);
    $("verdict").dataset.state = hasEngine ? (isCurrent ? "checked" : "checking") : engineIs;
    const count = $("problems").children.length;
    $("to-end").textContent = `${count ? `${count} to mend` : "To the end"} ↓`;
    $("previewing").hidden = own.length > 0 || !review?.preview.length;
    if (review) $("preview").replaceChildren(Problems.preview(review.preview));
    if ($("odds")) $("odds").hidden = !hasEngine || own.length > 0 || !review?.preview.length;
  }

  function verdict(isCurrent, isRefused) {
    if (engineIs === "loading") return "Getting camp’s rules, to check this as you write. You can carry on meanwhile.";
    if (engineIs === "absent") return mode === "editor" ? "camp checks this when it arrives, not here." : "";
    if (engineIs !== "ready") return `This cannot be checked here, since ${engineIs}. camp checks it when it arrives.`;
    if (!isCurrent) return "Checking…";
    return isRefused ? "Not ready yet:" : "Checked: camp will take this.";
  }

  async function check(text) {
    const asked = version;
    try {
      const answer = await ask("check", { text });
      if (asked !== version) return;
      review = { ...answer, version };
      if (mode === "form") form.learn?.(answer.after);
    } catch (error) {
      [engineIs, review] = [error.message, null];
    }
    show();
  }

  function refresh() {
    version += 1;
    $("ready").hidden = $("unchecked").hidden = true;
    $("chances")?.replaceChildren();
    say("");
    show();
    clearTimeout(timer);
    if (engineIs === "ready") timer = setTimeout(() => check(shown()), PAUSE_IN_TYPING);
  }

  function changed() {
    refresh();
    drafts.keep({ mode, text: typed, isFormBehind, form: form?.save() });
  }

  function edited() {
    // Even if the edit is undone, what follows is another move.
    if (made.serial && !isAsMade()) remember({ text: made.text, preview: made.preview });
    changed();
  }

  function formEdited() {
    typed = undefined;
    edited();
  }

  function textEdited() {
    [typed, isFormBehind] = [$("editor").value, true];
    edited();
  }

  // Fill in the form from the editor's text. Return why that cannot be done, if it cannot.
  async function readIntoForm(text) {
    if (engineIs === "loading") {
      $("switching").textContent = "The form will show this as soon as camp’s rules have arrived…";
      await loaded;
    }
    if (engineIs !== "ready" || !desk.form.root) return "The form cannot read what you typed.";
    const data = await ask("read", { text });
    if (!data) return "The form cannot read what you typed until its problems are mended.";
    const { sets } = (await ask("check", { text })).after;
    const before = form.save();
    const differences = (orders) => {
      mountForm(Reading.saved(desk.form, orders, sets));
      return ask("differences", { text, other: formText() });
    };
    // Some fields match what was typed, such as a point in inches, and not what camp makes of it.
    const asTyped = (await differences(data.understood)).map((key) => [key, data.typed[key.replaceAll("_", "-")]]);
    const lost = asTyped.length ? await differences({ ...data.understood, ...Object.fromEntries(asTyped) }) : [];
    if (!lost.length) return null;
    mountForm(before);
    const keys = lost.filter((key) => key !== "pass" || lost.length === 1);
    return `The form cannot show all that you wrote under ${keys.map((key) => `“${key}”`).join(" and ")}.`;
  }

  async function toForm() {
    if (mode === "form") return;
    const asked = version;
    const obstacle = isFormBehind && (await readIntoForm(typed));
    $("switching").textContent = "";
    if (asked !== version) return;
    if (obstacle) {
      if (!confirm(`${obstacle} Go back to the form as you left it, and lose what you typed?`)) return;
      typed = undefined;
    }
    [mode, isFormBehind, review] = ["form", false, null];
    changed();
  }

  function toEditor() {
    if (mode === "editor") return;
    $("editor").value = editorText();
    [mode, review] = ["editor", null];
    changed();
  }

  async function finish({ isUnchecked }) {
    if (hasPasted()) return passOn();
    // A move keeps its serial until it is edited, so that camp can refuse it the second time.
    const serial = desk.is_move ? (isAsMade() && made.serial) || Label.newSerial() : undefined;
    const [text, asked] = [written(serial), version];
    if (engineIs === "loading" && !isUnchecked) {
      say("This will go on as soon as camp has checked it.");
      $("unchecked").hidden = false;
      await loaded;
      if ($("unchecked").hidden) return;
    }
    $("unchecked").hidden = true;
    if (engineIs === "ready") {
      clearTimeout(timer);
      await check(shown());
      if (asked !== version || $("finish").disabled) return say("");
    }
    const preview = review?.preview;
    if (play) return playIt(text);
    if (desk.seals) return seal(text, preview, asked);
    remember({ text, serial, preview });
    offer({ content: text, path: plainPlace() });
  }

  async function playIt(text) {
    $("finish").disabled = true;
    try {
      // On a device that goes round, the next player must find nothing of this.
      await play.send(desk.path, text, () => drafts.forget());
    } catch (error) {
      say(Problems.sentence(error.message));
      $("finish").disabled = false;
    }
  }

  async function seal(text, preview, asked) {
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
    remember({ text, preview, commitments: [...earlier, sealed.commitment] });
    // A forge's new-file page cannot overwrite, so each envelope gets a name of its own.
    const path = `inbox/${desk.name}-${sealed.commitment.slice(0, 8)}.sealed`;
    offer({ content: sealed.envelope, path, receipt: sealed.receipt });
    if (desk.courier) {
      $("advice").append(` Its seal is ${sealed.commitment.slice(0, 12)}, which this page will show once it is in.`);
    }
  }

  function useText(text) {
    if (typed !== undefined && !confirm("Replace what you have typed?")) return;
    $("editor").value = text;
    mode = "editor";
    textEdited();
    $("editor").focus();
  }

  async function loadEngine() {
    try {
      await engine.openCampaign();
      engineIs = "ready";
      await check(shown());
    } catch (error) {
      engineIs = error.message;
      show();
    }
  }

  const actions = {
    finish,
    unchecked: () => finish({ isUnchecked: true }),
    "to-form": toForm,
    "to-editor": toEditor,
    "to-end": () => $("sending").scrollIntoView(),
    "use-draft": () => useText(desk.draft),
    reset: () => {
      if (!confirm("Throw away what you have written here?")) return;
      if ($("passed")) $("passed").value = "";
      begin({ mode });
      remember({});
      changed();
    },
  };
  for (const [id, action] of Object.entries(actions)) $(id)?.addEventListener("click", action);
  $("editor").addEventListener("input", textEdited);
  $("editor").addEventListener("scroll", () => { $("numbers").scrollTop = $("editor").scrollTop; });
  $("passed")?.addEventListener("input", changed);
  addEventListener("online", () => {
    if (engine && !["loading", "ready"].includes(engineIs)) [engineIs, loaded] = ["loading", loadEngine()];
  });
  drafts.onChangeElsewhere((kept) => {
    begin(kept);
    refresh();
  });
  mades.onChangeElsewhere((kept) => Made.show((made = kept), desk.returned));

  begin(drafts.recall());
  if (desk.form?.starts) {
    Starts.show($("starts"), desk.form, () => form, (saved) => {
      mountForm(saved);
      formEdited();
    });
  }
  if ($("odds")) Odds.mount(ask, shown);
  Made.show(made, desk.returned);
  if (desk.returned) Made.open();
  $("editor").readOnly = false;
  for (const id of ["sending", "passing", "modes"]) $(id)?.removeAttribute("hidden");
  new IntersectionObserver(([seen]) => { $("to-end").hidden = seen.isIntersecting; }).observe($("sending"));
  show();
  if (engine) loaded = loadEngine();
})();
