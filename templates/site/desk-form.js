// A form built from the data that a game exports (docs/desk.md). It knows no game's rules.
//
// Each field becomes a widget: its element, what to `save`, its `value` in the file, and `count`,
// which adds it to a tally. Lists also `offer` whatever that tally has left free.
"use strict";
const Form = (() => {
  let controls = 0;

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.filter(Boolean));
    return element;
  }
  const isEmpty = (value) =>
    value === undefined || (typeof value === "object" && !Object.keys(value).length);
  const titled = (option) => option.label + (option.note ? ` · ${option.note}` : "");
  const merged = (option, more) =>
    typeof option.value === "object" ? { ...option.value, ...more } : option.value;

  function build(field, saved, page) {
    const widget = KINDS[field.type](field, saved ?? field.start, page);
    if (field.hint) widget.element.prepend(make("p", { className: "hint" }, field.hint));
    if (!field.fold) return widget;
    const open = field.open || (field.fold !== "post" && !isEmpty(widget.value()));
    const digest = make("small");
    const summary = make("summary", {}, field.label, digest);
    const element = make("details", { className: field.fold, open }, summary, widget.element);
    function count(tally, times, trail) {
      const before = tally.problems.length;
      widget.count(tally, times, [...trail, field.label]);
      if (tally.problems.length > before) element.open = true;
      const said = isEmpty(widget.value()) ? field.blank : widget.names().join(", ") || "Filled in";
      digest.textContent = said ?? "";
    }
    return { ...widget, element, count };
  }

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
      if (words) tally.problems.push([trail.join(" › "), words].filter(Boolean).join(": "));
    };
  }

  function text(field, saved, page) {
    const control = make(field.long ? "textarea" : "input", { oninput: page.changed });
    control.value = saved ?? "";
    if (field.most) control.maxLength = field.most;
    const element = labelled(field, control);
    const fault = faults(element);
    const value = () => control.value.trim() || undefined;
    const count = (tally, times, trail) =>
      fault(tally, trail, field.needed && !value() && `${field.label}: fill this in.`);
    return { element, value, count, save: () => control.value };
  }

  function number(field, saved, page) {
    const { least, most } = field;
    const control = make("input", { type: "number", inputMode: "numeric", min: least });
    if (most !== undefined) control.max = most;
    control.value = saved ?? "";
    control.oninput = page.changed;
    const element = labelled({ ...field, narrow: true }, control);
    const fault = faults(element);
    const isBlank = () => control.value === "" && !control.validity.badInput;
    const isFine = () =>
      isBlank() ? !field.needed : /^\d{1,12}$/.test(control.value) && control.validity.valid;
    const value = () => (isFine() && (field.needed || +control.value) ? +control.value : undefined);
    function count(tally, times, trail) {
      const range = most === undefined ? `${least} or more` : `${least} to ${most}`;
      control.setAttribute("aria-invalid", !isFine());
      fault(tally, trail, !isFine() && `${field.label}: ${isBlank() ? "fill this in" : `this must be ${range}`}.`);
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
        const isUnder = siblings.get(field.floor.key).value() < least;
        fault(tally, trail, isUnder && `${field.floor.words}${least.toLocaleString("en-US")}.`);
      }
      parts.forEach(([, widget]) => widget.count(tally, times, trail));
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
        const clashes = tally.clashes(option);
        tally.claim(option);
        tally.use(option.uses, many);
        then?.count(tally, many, [...trail, option.label]);
        return clashes && `“${option.label}” does not go with another of your choices.`;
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
    const options = optionsOf(field, page);
    const rows = [];
    const holder = make("div");
    const choices = options.map((option) => make("option", {}, titled(option)));
    const adder = make("select", { className: "adder" }, make("option", {}, `+ ${field.add}`), ...choices);
    adder.setAttribute("aria-label", field.add);
    const element = boxed(field, holder, adder);
    const fault = faults(element);
    const kindOf = (option) => option.kind ?? option.id;
    const room = (option) =>
      field.repeat
        ? Infinity
        : (field.most_of?.[option.kind] ?? 1) -
          rows.filter((row) => kindOf(row.option) === kindOf(option)).length;
    const isAmong = (option) =>
      !field.among || Object.hasOwn(page.siblings.get(field.among).value(), option.id);

    function add(option, state) {
      const row = taken({ then: field.then, ...option }, state, page);
      const remove = make("button", { type: "button", className: "remove" }, "×");
      remove.setAttribute("aria-label", `Remove ${option.label}`);
      const name = make("span", {}, make("strong", {}, option.label), option.note && make("small", {}, option.note));
      const head = make("div", { className: "row-head" }, name, remove);
      const box = holder.appendChild(make("div", { className: "row" }, head, row.then?.element));
      remove.onclick = () => {
        rows.splice(rows.indexOf(row), 1);
        box.remove();
        page.changed();
        adder.focus();
      };
      rows.push(row);
    }
    for (const row of Array.isArray(saved) ? saved : []) {
      const option = options.find((known) => known.id === row.id);
      if (option) add(option, row.then);
    }
    adder.onchange = () => {
      if (adder.selectedIndex) add(options[adder.selectedIndex - 1]);
      adder.selectedIndex = 0;
      page.changed();
    };

    function value() {
      if (!field.keyed) return rows.map((row) => merged(row.option, row.then?.value()));
      const entries = new Map();
      for (const { option, then } of rows) {
        const words = String(then?.value()?.[field.named_by] ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu);
        const stem = words ? [...words.join("-")].slice(0, 24).join("").replace(/-$/, "") : option.id;
        let key = stem;
        for (let n = 11; entries.has(key) || field.taken?.includes(key); n += 1) key = `${stem}-${n.toString(36)}`;
        entries.set(key, typeof option.value === "object" ? merged(option, then?.value()) : then.value());
      }
      return Object.fromEntries(entries);
    }
    function count(tally, times, trail) {
      const clash = rows.map((row) => row.count(tally, times, trail)).find(Boolean);
      const stray = rows.find((row) => !isAmong(row.option));
      const isOver = rows.length > field.most || rows.some((row) => room(row.option) < 0);
      fault(
        tally,
        trail,
        clash ||
          (stray && `${stray.option.label} is no longer here; remove it.`) ||
          (isOver && "These are too many; remove one.") ||
          (field.needed && !rows.length && `${field.add}.`),
      );
    }
    function offer(tally) {
      options.forEach((option, n) => {
        choices[n].disabled = choices[n].hidden =
          tally.clashes(option) || room(option) < 1 || !isAmong(option);
      });
      const isSpent = choices.every((choice) => choice.disabled);
      adder.hidden = rows.length >= field.most || (isSpent && Boolean(rows.length || field.among));
      element.hidden = adder.hidden && !rows.length;
      adder.disabled = isSpent;
      adder.options[0].text = isSpent ? `${field.add}: none is free` : `+ ${field.add}`;
      rows.forEach((row) => row.then?.offer?.(tally));
    }
    const names = () => rows.map((row) => row.option.label);
    return { element, value, count, offer, names, save: () => rows.map((row) => row.save()) };
  }

  const KINDS = { text, number, group, pick, list };

  function mount(form, saved, into, totals, changed) {
    const root = build(form.root, saved, { sets: form.sets, changed });
    into.replaceChildren(root.element);

    // Bring the totals and the offers up to date, and return all that stops the form being sent.
    function review() {
      const tally = new Tally(form.budgets);
      root.count(tally, 1, []);
      root.offer(tally);
      const figures = form.budgets.filter((budget) => !budget.quiet).map((budget) => {
        const left = tally.left(budget);
        const name = make("dt", {}, `${budget.label} left`);
        const figure = make("dd", {}, Tally.shown(budget, left));
        return make("div", { className: left < 0 ? "lost" : "" }, name, figure);
      });
      totals.replaceChildren(...figures);
      return [...tally.overspent(), ...tally.problems];
    }
    const value = () => (isEmpty(root.value()) ? form.empty : root.value());
    return { review, value, save: root.save };
  }

  return { mount };
})();
