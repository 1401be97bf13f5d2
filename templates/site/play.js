// Play now: start or open a campaign, hand each desk's file to the engine, and keep the result.
"use strict";
window.Play = (() => {
  const $ = (id) => document.getElementById(id);
  const sentence = (error) => error.lines?.join("\n") ?? `${error.message[0].toUpperCase()}${error.message.slice(1)}`;
  let id, position, isBusy;

  function tell(place, words, isFault) {
    $(place).textContent = words;
    $(place).className = isFault ? "fault" : "";
  }

  async function save() {
    const zip = await Engine.call("export");
    const { title, turn } = position;
    try {
      await Saves.put({ id, title, turn, zip, saved: Date.now() });
      $("unsaved").hidden = true;
    } catch {
      $("unsaved").hidden = false;
    }
  }

  function showNext() {
    const button = (words, onclick, className = "") => make("button", { type: "button", className, onclick }, words);
    const { tasks, is_shared: isShared } = position;
    const atDesk = tasks.some((task) => task.desk === Pages.current());
    const others = tasks.filter((task) => !atDesk || (task.is_move && task.desk !== Pages.current()));
    const buttons = others.map((task) =>
      button(isShared ? `${task.name}: ${task.what}` : `${position.turn}: your ${task.what}`, () => Pages.show(task.desk), atDesk ? "" : "primary"));
    if (tasks.some((task) => task.is_move)) buttons.push(button(`End ${position.turn}`, () => advance("close_window").catch(refuse)));
    if (position.turn && !tasks.length && !position.is_sealed) buttons.push(button("Play on", () => advance("close_window").catch(refuse), "primary"));
    if (!position.turn && Pages.current() !== "index.html") buttons.push(button("See how it ended", () => Pages.show("index.html"), "primary"));
    $("next").replaceChildren(...(isBusy ? [] : buttons));
    $("back").disabled = !Pages.canGoBack();
  }

  const refuse = (error) => tell("told", sentence(error), true);

  // Have the engine play something, keep the campaign, and show what came of it.
  async function advance(name, args, whenTaken) {
    const from = Pages.current();
    isBusy = true;
    showNext();
    tell("told", "Playing…");
    try {
      const { report, moves } = await Engine.call(name, args);
      whenTaken?.();
      position = await Engine.call("position");
      await save();
      const isStillAtDesk = !report && position.tasks.some((task) => task.desk === from);
      const [next] = position.tasks;
      Pages.forget();
      await Pages.show(report ?? (isStillAtDesk ? from : "index.html"));
      const isPassed = position.is_shared && next && !report && !isStillAtDesk;
      tell("told", isPassed ? `That is in. Pass this to ${next.name}.` : report ? "" : moves.join(" "));
    } catch (error) {
      tell("told", "");
      throw error;
    } finally {
      isBusy = false;
      showNext();
    }
  }

  // Go to the table with the campaign that `load` gives the engine.
  async function enter(wanted, load) {
    if (isBusy) return;
    isBusy = true;
    try {
      tell("news", "Getting the game ready. The first time, this fetches about 10 MB…");
      $("news").scrollIntoView({ block: "nearest" });
      await Engine.ready().catch((error) => {
        throw new Error(`${error.message}. Check your connection, and try again.`);
      });
      if (!(await Saves.claim(wanted))) throw new Error("this campaign is open in another tab. Carry on there, or close that tab.");
      await load();
      [id, position] = [wanted, await Engine.call("position")];
      await save();
      Pages.forget();
      [$("lobby").hidden, $("table").hidden] = [true, false];
      await Pages.show(position.tasks.length && !position.is_shared ? position.tasks[0].desk : "index.html");
      tell("news", "");
      tell("told", position.is_sealed && position.turn ? "This campaign is sealed, so only its referee can play it on. You can read it here." : "");
    } catch (error) {
      [$("lobby").hidden, $("table").hidden] = [false, true];
      tell("news", sentence(error), true);
      $("news").scrollIntoView({ block: "nearest" });
    }
    isBusy = false;
    if (position) showNext();
  }

  const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
  const openZip = (file) => Engine.call("open", {}, { file });

  async function listSaves() {
    const saves = (await Saves.all()).sort((a, b) => b.saved - a.saved);
    $("saves").replaceChildren(...saves.map(({ id: own, title, turn, saved }) => {
      const note = `${turn || "Finished"} · ${new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
      const open = make("button", { type: "button" }, make("strong", {}, title), make("small", {}, note));
      open.onclick = () => enter(own, async () => openZip((await Saves.get(own)).zip));
      const remove = make("button", { type: "button", className: "remove", ariaLabel: `Delete ${title}` }, "×");
      remove.onclick = () => confirm(`Delete “${title}” from this browser, for good?`) && Saves.remove(own).then(listSaves);
      return make("li", {}, open, remove);
    }));
    $("saved").hidden = !saves.length;
  }

  const isUnsaved = () => !$("table").hidden && !$("unsaved").hidden;

  $("setup").onsubmit = (event) => {
    event.preventDefault();
    enter(newId(), () => Engine.call("start", Setup.value()));
  };
  $("zip").onchange = () => {
    const [file] = $("zip").files;
    if (file) enter(newId(), async () => openZip(new Uint8Array(await file.arrayBuffer()))).then(() => ($("zip").value = ""));
  };
  $("export").onclick = async () => {
    const href = URL.createObjectURL(new Blob([await Engine.call("export")], { type: "application/zip" }));
    make("a", { href, download: `${position.title.replace(/[^\p{L}\p{N}]+/gu, "-").toLowerCase()}.zip` }).click();
  };
  $("leave").onclick = () => {
    if (isBusy || (isUnsaved() && !confirm("This browser has not kept the campaign. Leave it, and lose whatever is not in a zip?"))) return;
    [$("lobby").hidden, $("table").hidden] = [false, true];
    Saves.claim(null);
    listSaves();
  };
  $("back").onclick = Pages.back;
  $("page").addEventListener("shown", () => {
    if (!isBusy) tell("told", "");
    showNext();
  });
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());

  $("from-a-folder").hidden = Engine.isPossible;
  $("start").disabled = $("zip").disabled = !Engine.isPossible;
  if (Engine.isPossible) Engine.ready().then(() => ($("lobby").dataset.loaded = "yes"), () => {});
  listSaves();

  return { engine: Engine, send: (desk, text, whenTaken) => advance("play", { desk, text }, whenTaken) };
})();
