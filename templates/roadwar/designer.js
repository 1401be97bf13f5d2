// The vehicle designer, on its own page or over the desk. camp/games/roadwar/desk/menus.py answers it.
"use strict";
(() => {
  if (!Engine.isPossible) return;
  const ask = (question, given = {}) => Engine.call("ask_game", { question, given });
  const figure = (amount) => amount.toLocaleString("en-US").replace("-", "−");
  const dollars = (amount) => figure(amount).replace(/^−?/, "$&$$");
  const sentence = (words) => words[0].toUpperCase() + words.slice(1);
  const labelled = (words, control) => make("label", {}, words, control);
  const box = (name, value, isLost) => make("div", { className: isLost ? "lost" : "" }, make("dt", {}, name), make("dd", {}, value));

  function plates({ armor, metal }) {
    const all = Object.entries(armor).map(([facing, points]) => {
      const plate = box(sentence(facing), metal[facing] ? `${metal[facing]}/${points}` : String(points));
      plate.style.gridArea = facing;
      return plate;
    });
    return make("dl", { className: "plates", ariaLabel: "Armor" }, ...all);
  }

  function bill(rows) {
    const cells = (tag, texts) => texts.map((text, n) => make(n ? tag : "th", { className: n ? "number" : "" }, text));
    const lines = rows.map((row) => make("tr", {}, ...cells("td", [sentence(row.what), dollars(row.cost), figure(row.weight), figure(row.spaces)])));
    const head = make("thead", {}, make("tr", {}, ...cells("th", ["Part", "Cost", "Pounds", "Spaces"])));
    return make("table", {}, head, make("tbody", {}, ...lines));
  }

  function trial(rivals, ownLine) {
    const how = make("select", {}, new Option("A duel", "duel"), new Option("Yours raid, and theirs guard", "raid"), new Option("Theirs raid, and yours guard", "guard"));
    const rival = make("select", {}, ...rivals.map(({ id, name }) => new Option(name, id)), new Option("Another stat line…", ""));
    const pasted = labelled("Their stat line", make("textarea", { rows: 3 }));
    const [ours, theirs] = [3, 3].map((value) => make("input", { type: "number", min: 1, max: 8, value }));
    const counts = make("div", { className: "pair" }, labelled("How many of yours", ours), labelled("How many of theirs", theirs));
    const [go, result] = [make("button", { type: "button" }, "Fight it out"), make("div", { className: "result", role: "status" })];
    const tidy = () => {
      [counts.hidden, pasted.hidden] = [how.value === "duel", Boolean(rival.value)];
      rivals.forEach(({ is_static: isStatic }, n) => (rival.options[n].disabled = isStatic && how.value !== "raid"));
    };
    how.onchange = rival.onchange = tidy;
    tidy();
    go.onclick = async () => {
      go.disabled = true;
      result.replaceChildren(make("p", {}, "Fighting…"));
      const given = { line: ownLine(), rival: rival.value || pasted.lastChild.value, how: how.value, ours: Math.round(ours.value), theirs: Math.round(theirs.value) };
      const lines = await ask("try", given).catch((error) => [sentence(error.message)]);
      result.replaceChildren(...lines.map((line) => make("p", {}, line)));
      go.disabled = false;
    };
    return make("section", {}, make("h2", {}, "Try it"), labelled("The battle", how), labelled("Against", rival), pasted, counts, make("p", { className: "actions" }, go), result);
  }

  // Returns a function that gives the stat line. `cash` is what there is to spend, given the first price.
  async function mount(into, { line: given, cash, onChange }) {
    into.replaceChildren(make("p", { role: "status" }, "Getting camp’s rules. The first time, this fetches about 10 MB…"));
    await Engine.openCampaign();
    const { form: menus, first, rivals } = await ask("menus");
    const line = make("textarea", { className: "line", rows: 6, value: given?.trim() || first, spellcheck: false });
    const budget = make("input", { type: "number", min: 0, inputMode: "numeric" });
    const [totals, handling, faults] = [make("dl", { className: "figures totals" }), make("div"), make("ul", { className: "notice faults" })];
    const [fields, bills] = [make("div"), make("div")];
    let form, pasted, asPasted, latest;
    let version = 0;

    function show(result, own = []) {
      const [body] = (latest = result).bodies;
      const left = budget.value === "" || !body ? null : budget.value - result.cost;
      totals.replaceChildren(...(!body ? [] : [
        box("Cost", dollars(result.cost)),
        left !== null && box("Money left", dollars(left), left < 0),
        box("Pounds left", figure(body.weight_left), body.weight_left < 0),
        box("Spaces left", figure(body.spaces_left), body.spaces_left < 0),
      ].filter(Boolean)));
      const drive = body && [box("Weight", figure(result.weight)), box("Accel.", String(result.acc)), box("Top speed", String(result.top_speed)), box("HC", String(result.hc))];
      handling.replaceChildren(...(body ? [make("dl", { className: "figures" }, ...drive), ...result.bodies.map(plates)] : []));
      faults.replaceChildren(...[...own, ...result.problems.map(({ message, rule }) => `${sentence(message)} (${rule})`)].map((words) => make("li", {}, words)));
      faults.hidden = !faults.children.length;
      bills.replaceChildren(...result.bodies.map((each) => bill(each.bill)));
      onChange?.(line.value);
    }

    async function readLine() {
      const asked = (version += 1);
      const result = await ask("work_out", { line: line.value, changes: {} });
      if (asked !== version) return;
      fields.hidden = !result.menus;
      if (result.menus) {
        form = Form.mountPlain(menus, Reading.saved(menus, result.menus), fields, make("dl"), readMenus);
        form.review(true);
        [pasted, asPasted] = [line.value, form.value()];
      }
      show(result);
    }

    async function readMenus() {
      const [asked, own, now] = [(version += 1), form.review(true), form.value()];
      if (own.length) return show(latest, own);
      const keys = Object.keys({ ...asPasted, ...now }).filter((key) => JSON.stringify(now[key]) !== JSON.stringify(asPasted[key]));
      const result = await ask("work_out", { line: pasted, changes: Object.fromEntries(keys.map((key) => [key, now[key] ?? null])) });
      if (asked !== version) return;
      line.value = result.stat_line ?? line.value;
      show(result);
    }

    line.oninput = readLine;
    budget.oninput = () => show(latest);
    await readLine();
    budget.value = cash?.(given?.trim() ? latest.cost ?? 0 : 0) ?? "";
    show(latest);
    into.replaceChildren(make("div", { className: "designer" },
      totals, faults, labelled("Its stat line: paste one, or use the menus below", line), handling, fields,
      labelled("Money to spend on it, in dollars", budget),
      make("details", { className: "section" }, make("summary", {}, "The bill"), bills),
      trial(rivals, () => line.value)));
    return () => line.value;
  }

  const failed = (into) => (error) => into.replaceChildren(make("p", { className: "notice" }, `The designer cannot start, since ${error.message}.`));

  Form.tools.designer = ({ read, write, page }) => {
    const open = make("button", { type: "button", className: "tool" }, "Open the designer");
    open.onclick = async () => {
      const [use, cancel] = [make("button", { className: "primary", disabled: true }, "Use this design"), make("button", {}, "Cancel")];
      const into = make("div");
      const dialog = make("dialog", { className: "desk", ariaLabel: "The designer" }, into, make("p", { className: "actions" }, use, cancel));
      dialog.onclose = () => dialog.remove();
      cancel.onclick = () => dialog.close();
      document.body.append(dialog);
      dialog.showModal();
      // The desk's cash is what is left once this design is bought.
      const count = page.siblings.get("buy")?.value() ?? 0;
      const cash = (price) => page.left() && Math.floor((page.left().cash + price * count) / (count || 1));
      const lineNow = await mount(into, { line: read(), cash }).catch(failed(into));
      use.disabled = !lineNow;
      use.onclick = () => {
        write(lineNow());
        dialog.close();
      };
    };
    return open;
  };

  const page = document.getElementById("designer");
  if (page) {
    const kept = new Store(["camp:designer"], () => {});
    mount(page, { line: kept.recall().line, onChange: (line) => kept.keep({ line }) }).catch(failed(page));
  }
})();
