// A form built from the data that a game exports (docs/desk.md). It knows no game's rules.
//
// Each field becomes a widget: its element, what to `save`, its `value` in the file, and `count`,
// which adds it to a tally. Lists also `offer` whatever that tally has left free. A `trail` says
// where a widget is: by its `labels` on the page, and by its `keys` in the file.
"use strict";
const Form = (() => {
  const LEARNED = "(learned)";
  const tools = {}; // by name, functions that make a button to help fill in a text
  let controls = 0;

  const isEmpty = (value) =>
    value === undefined || (typeof value === "object" && !Object.keys(value).length);
  const titled = (option) => option.label + (option.note ? ` · ${option.note}` : "");
  const under = ({ labels, keys }, label, key) => ({
    labels: label ? [...labels, label] : labels,
    keys: key === undefined ? keys : [...keys, key],
  });
  const merged = (option, more) =>
    typeof option.value === "object" ? { ...option.value, ...more } : option.value;

  function build(field, saved, page) {
    const widget = KINDS[field.type](field, saved ?? field.start, page);
    if (field.hint) widget.element[field.type === "number" ? "append" : "prepend"](hint(field));
    if (!field.fold) return widget;
    const open = field.open || (field.fold !== "post" && !isEmpty(widget.value()));
    const digest = make("small");
    const summary = make("summary", {}, field.label, digest);
    const element = make("details", { className: field.fold, open }, summary, widget.element);
    function count(tally, times, trail) {
      const before = tally.problems.length;
      widget.count(tally, times, under(trail, field.label));
      if (tally.problems.length > before) element.open = true;
      const said = isEmpty(widget.value()) ? field.blank : widget.names().join(", ") || "Filled in";
      digest.textContent = said ?? "";
    }
    return { ...widget, element, count };
  }

  const hint = (field) => make("p", { className: "hint" }, field.hint, " ", field.rule && Problems.ruleLink(field.rule));

  function labelled(field, control) {
    control.id = `field-${(controls += 1)}`;
    const label = make("label", { htmlFor: control.id }, field.label);
    return make("div", { className: field.narrow ? "narrow" : "" }, label, control);
  }

  function boxed(field, ...children) {
    if (!field.label || field.fold) return make("div", {}, ...children);
    return make("fieldset", {}, make("legend", {}, field.label), ...children);
  }

  // A field's problem is told beside it, and again above the button that sends.
  function faults(element) {
    const note = element.appendChild(make("p", { className: "fault", hidden: true }));
    return (tally, trail, words) => {
      note.textContent = words || "";
      note.hidden = !words;
      tally.place(trail, element, Boolean(words));
      if (words) tally.problems.push([trail.labels.join(" › "), words].filter(Boolean).join(": "));
    };
  }

  let suggestionLists = 0;

  function text(field, saved, page) {
    const control = make(field.long ? "textarea" : "input", { oninput: page.changed });
    control.value = saved ?? "";
    if (field.most) control.maxLength = field.most;
    const element = labelled(field, control);
    if (field.suggestions) {
      const list = make("datalist", { id: `suggestions-${++suggestionLists}` });
      list.append(...field.suggestions.map((words) => new Option(words)));
      control.setAttribute("list", list.id);
      control.placeholder = `such as ${field.suggestions[suggestionLists % field.suggestions.length]}`;
      element.append(list);
    }
    const fault = faults(element);
    const write = (words) => {
      control.value = words;
      page.changed();
    };
    element.append(tools[field.tool]?.({ read: () => control.value, write, page }) ?? "");
    const value = () => control.value.trim() || undefined;
    function count(tally, times, trail) {
      element.hidden = Boolean(field.needs_engine && tally.judges && !value());
      fault(tally, trail, field.needed && !value() && `${field.label}: fill this in.`);
    }
    return { element, value, count, save: () => control.value };
  }

  function number(field, saved, page) {
    const { least, most, decimals } = field;
    const control = make("input", { type: "number", inputMode: decimals ? "decimal" : "numeric", min: least });
    if (decimals) control.step = 1 / 10 ** decimals;
    if (most !== undefined) control.max = most;
    control.value = saved ?? "";
    control.oninput = page.changed;
    const element = labelled({ ...field, narrow: true }, control);
    const fault = faults(element);
    const isBlank = () => control.value === "" && !control.validity.badInput;
    const isFine = () =>
      isBlank() ? !field.needed : (decimals ? /^\d{0,12}\.?\d+$/ : /^\d{1,12}$/).test(control.value) && control.validity.valid;
    const value = () => (isFine() && (field.needed || +control.value) ? +control.value : undefined);
    function count(tally, times, trail) {
      const range = most === undefined ? `${least} or more` : `${least} to ${most}`;
      const steps = decimals ? `given to ${decimals} decimal places at most` : "a whole number";
      const wanted = control.validity.stepMismatch ? steps : range;
      control.setAttribute("aria-invalid", !isFine());
      fault(tally, trail, !isFine() && `${field.label}: ${isBlank() ? "fill this in" : `this must be ${wanted}`}.`);
      tally.use(field.uses, times * (value() ?? 0));
    }
    return { element, value, count, save: () => control.value };
  }

  function group(field, saved, page) {
    const siblings = new Map();
    const parts = field.fields.map((part, n) => {
      const name = part.key ?? part.label ?? n;
      siblings.set(name, build(part, saved?.[name], { ...page, siblings }));
      return [part, siblings.get(name), name];
    });
    const elements = parts.map(([, widget]) => widget.element);
    function value() {
      if (field.as_list) return parts.map(([, widget]) => widget.value());
      const entries = parts.flatMap(([part, widget]) => {
        const own = widget.value();
        if (isEmpty(own)) return [];
        return part.key ? [[part.key, own]] : Object.entries(own);
      });
      return Object.fromEntries(entries);
    }
    const element = boxed(field, make("div", { className: "fields" }, ...elements));
    const fault = field.floor && faults(element);
    function count(tally, times, trail) {
      if (fault) {
        const own = new Tally([]);
        parts.forEach(([, widget]) => widget.count(own, 1, trail));
        const least = own.used.get(field.floor.budget) ?? 0;
        const isUnder = tally.judges && siblings.get(field.floor.key).value() < least;
        fault(tally, trail, isUnder && `${field.floor.words}${least.toLocaleString("en-US")}.`);
      }
      tally.place(trail, element);
      parts.forEach(([part, widget], n) => widget.count(tally, times, under(trail, null, field.as_list ? n : part.key)));
    }
    return {
      element,
      value,
      count,
      save: () => Object.fromEntries(parts.map(([, widget, name]) => [name, widget.save()])),
      offer: (tally) => parts.forEach(([, widget]) => widget.offer?.(tally)),
      names: () => parts.flatMap(([part, widget]) => (part.among ? [] : (widget.names?.() ?? []))),
    };
  }

  const optionsOf = (field, page) =>
    typeof field.options === "string" ? page.sets[field.options] : field.options;

  // An option that has been taken, with the fields that follow from it.
  function taken(option, saved, page) {
    const then = option.then && build(option.then, saved ?? option.start, page);
    return {
      option,
      then,
      save: () => ({ id: option.id, then: then?.save() }),
      count(tally, times, trail) {
        const many = times * (option.times ? (then.value()[option.times] ?? 1) : 1);
        const other = tally.judges && tally.clash(option);
        tally.claim(option, trail);
        tally.use(option.uses, many);
        then?.count(tally, many, under(trail, option.label));
        return other && `“${option.label}” does not go with ${other}.`;
      },
    };
  }

  function pick(field, saved, page) {
    const options = optionsOf(field, page);
    const control = make("select", {}, ...options.map((option) => make("option", {}, titled(option))));
    const element = labelled(field, control);
    const fault = faults(element);
    const below = element.appendChild(make("div", { className: "then" }));
    let chosen;
    function choose(state) {
      chosen = taken(options[control.selectedIndex], state, page);
      below.replaceChildren(chosen.then?.element ?? "");
    }
    control.selectedIndex = Math.max(options.findIndex((option) => option.id === saved?.id), 0);
    choose(saved?.then);
    control.onchange = () => {
      choose(chosen.then?.save());
      page.changed();
    };
    function count(tally, times, trail) {
      const isMissing = field.needed && chosen.option.value === undefined;
      fault(tally, trail, chosen.count(tally, times, trail) || (isMissing && `${field.label}: fill this in.`));
    }
    return {
      element,
      count,
      value: () => merged(chosen.option, chosen.then?.value()),
      save: () => chosen.save(),
      names: () => (control.selectedIndex ? [chosen.option.label] : []),
      offer: (tally) => chosen.then?.offer?.(tally),
    };
  }

  function list(field, saved, page) {
    const rows = [];
    const holder = make("div");
    const adder = make("select", { className: "adder" }, make("option"));
    adder.setAttribute("aria-label", field.add);
    const filler = field.fill && make("button", { type: "button", className: "filler" }, "Choose for me");
    const element = boxed(field, holder, make("div", { className: "adding" }, adder, filler));
    const fault = faults(element);
    let options;
    const kindOf = (option) => option.kind ?? option.id;
    const room = (option) =>
      field.repeat
        ? Infinity
        : (field.most_of?.[option.kind] ?? 1) -
          rows.filter((row) => kindOf(row.option) === kindOf(option)).length;
    const isAmong = (option) =>
      !field.among || Object.hasOwn(page.siblings.get(field.among).value(), option.id);
    const isFree = (option, tally) => !tally.clash(option) && room(option) > 0 && isAmong(option);

    function add(option, state, key) {
      const row = { ...taken({ then: field.then, ...option }, state, page), key };
      const remove = make("button", { type: "button", className: "remove" }, "×");
      remove.setAttribute("aria-label", `Remove ${option.label}`);
      const name = make("span", {}, make("strong", {}, option.label), option.note && make("small", {}, option.note));
      const head = make("div", { className: "row-head" }, name, remove);
      row.element = holder.appendChild(make("div", { className: "row" }, head, row.then?.element));
      remove.onclick = () => {
        rows.splice(rows.indexOf(row), 1);
        row.element.remove();
        page.changed();
        adder.focus();
      };
      rows.push(row);
      return row;
    }
    for (const row of Array.isArray(saved) ? saved : []) {
      const known = [...optionsOf(field, page), ...(page.learned[field.options] ?? [])];
      const option = known.find(({ id }) => id === row.id);
      if (option) add(option, row.then, row.key);
    }
    adder.onchange = () => {
      if (adder.selectedIndex) add(options[adder.selectedIndex - 1]);
      adder.selectedIndex = 0;
      page.changed();
    };

    // Take the first free options that have the tag, and fill each. One that stays empty goes back.
    function fill() {
      for (const option of optionsOf(field, page).filter(({ tags }) => tags?.includes(field.fill.tag))) {
        if (rows.length >= field.fill.most || !isFree(option, page.tally())) continue;
        const row = add(option);
        if (row.then?.fill?.() === 0) rows.pop().element.remove();
      }
      return rows.length;
    }
    if (filler) {
      filler.onclick = () => {
        if (!fill()) filler.textContent = "None is free";
        page.changed();
      };
    }

    // Each row's key in the file. It never changes, as other orders may name it, unless it is a name's.
    function keys() {
      if (!field.keyed) return rows.map((_, n) => n);
      const used = new Set([...(field.taken ?? []), ...rows.map((row) => row.key)]);
      return rows.map((row) => {
        if (row.key) return row.key;
        const words = String(row.then?.value()?.[field.named_by] ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu);
        const stem = words ? [...words.join("-")].slice(0, 24).join("").replace(/-$/, "") : row.option.id;
        let key = stem;
        for (let n = 11; used.has(key); n += 1) key = `${stem}-${n.toString(36)}`;
        used.add(key);
        if (!field.named_by) row.key = key;
        return key;
      });
    }
    function value() {
      if (!field.keyed) return rows.map((row) => merged(row.option, row.then?.value()));
      const entry = ({ option, then }) => (typeof option.value === "object" ? merged(option, then?.value()) : then.value());
      return Object.fromEntries(keys().map((key, n) => [key, entry(rows[n])]));
    }
    function count(tally, times, trail) {
      const clashes = keys().map((key, n) => {
        const own = under(trail, null, key);
        tally.place(under(own, rows[n].option.label), rows[n].element);
        return rows[n].count(tally, times, own);
      });
      const stray = tally.judges && rows.find((row) => !isAmong(row.option));
      const isOver = tally.judges && (rows.length > field.most || rows.some((row) => room(row.option) < 0));
      fault(
        tally,
        trail,
        clashes.find(Boolean) ||
          (stray && `${stray.option.label} is no longer here; remove it.`) ||
          (isOver && "These are too many; remove one.") ||
          (field.needed && (tally.judges || !field.or_all) && !rows.length && `${field.add}.`),
      );
    }
    function offer(tally) {
      if (options !== optionsOf(field, page)) {
        options = optionsOf(field, page);
        adder.replaceChildren(adder.options[0], ...options.map((option) => make("option", {}, titled(option))));
      }
      const choices = [...adder.options].slice(1);
      options.forEach((option, n) => (choices[n].disabled = choices[n].hidden = !isFree(option, tally)));
      const isSpent = choices.every((choice) => choice.disabled);
      adder.hidden = rows.length >= field.most || (isSpent && Boolean(rows.length || field.among));
      adder.hidden ||= !(options.length || field.needed) || Boolean(field.needs_engine && tally.judges);
      element.hidden = adder.hidden && !rows.length && !field.needed;
      adder.disabled = isSpent;
      adder.options[0].text = isSpent ? `${field.add}: none is free` : `+ ${field.add}`;
      if (filler) filler.hidden = isSpent || rows.length > 0;
      rows.forEach((row) => row.then?.offer?.(tally));
    }
    const names = () => rows.map((row) => row.option.label);
    const save = () => rows.map((row) => ({ ...row.save(), key: row.key }));
    return { element, value, count, offer, names, save, fill: field.fill && fill };
  }

  const KINDS = { text, number, group, pick, list };

  function mount(form, saved, into, totals, changed) {
    // `learned` has the options that only the engine knew of, so that a kept draft opens without it.
    const learned = saved?.[LEARNED] ?? {};
    const page = { sets: { ...form.sets }, learned, changed, tally: () => count(true), left: () => exact };
    const root = build(form.root, saved, page);
    let spots, exact;
    into.replaceChildren(root.element);

    function count(judges) {
      const tally = new Tally(form.budgets, judges);
      root.count(tally, 1, { labels: [], keys: [] });
      return tally;
    }

    // Bring the totals and the offers up to date, and return all that stops the form being sent.
    // When the engine is to judge the orders, that is only what has not been filled in properly.
    function review(hasEngine) {
      const tally = count(!hasEngine);
      root.offer(tally);
      spots = tally.spots;
      const figures = form.budgets.filter((budget) => !budget.quiet).map((budget) => {
        const left = (hasEngine ? exact?.[budget.name] : null) ?? tally.left(budget);
        const name = make("dt", {}, `${budget.label} left`);
        const figure = make("dd", {}, Tally.shown(budget, left));
        return make("div", { className: left < 0 ? "lost" : "" }, name, figure);
      });
      totals.replaceChildren(...figures);
      return [...(hasEngine ? [] : tally.overspent()), ...tally.problems];
    }

    // Take in what `Game.desk_after` says of these orders.
    function learn({ sets = {}, left }) {
      exact = left;
      for (const [name, options] of Object.entries(sets)) {
        if (JSON.stringify(options) !== JSON.stringify(page.sets[name])) page.sets[name] = options;
        const news = [...options, ...(learned[name] ?? [])].filter(({ id }) => !form.sets[name].some((own) => own.id === id));
        learned[name] = [...new Map(news.reverse().map((option) => [option.id, option])).values()];
      }
    }

    // The field that writes these keys of the file, or the nearest one around it.
    const spotOf = (keys) =>
      keys.map((_, n) => spots.get(Tally.wayTo(keys.slice(0, keys.length - n)))).find(Boolean);
    const value = () => (isEmpty(root.value()) ? form.empty : root.value());
    return { review, learn, spotOf, value, save: () => ({ ...root.save(), [LEARNED]: learned }) };
  }

  return { mount, mountPlain: mount, tools, LEARNED };
})();
