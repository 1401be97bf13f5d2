// Tap a unit, then a hex. Every legal move and its result come ready-made in HexWar.
"use strict";
const Form = (() => {
  function shape(tag, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  const hex = ([x, y], attributes) => shape("path", { d: `M${x} ${y}${HexWar.outline}`, ...attributes });

  function fill(select, prompt, options, chosen) {
    select.replaceChildren(new Option(prompt, ""), ...options.map((pair) => new Option(...pair)));
    select.value = chosen ?? "";
    select.disabled = !options.length;
  }

  function report(lines) {
    const item = ([text, ...details]) =>
      make("li", {}, text, ...(details.length ? [make("ul", {}, ...details.map((d) => item([d])))] : []));
    return make("ul", { className: "lines" }, ...lines.map(item));
  }

  function mount(form, saved, into, totals, changed) {
    const scroller = make("div", { className: "scroller large", tabIndex: 0, innerHTML: HexWar.board });
    const [units, hexes] = [make("select", { id: "unit" }), make("select", { id: "hex" })];
    const result = make("div", { id: "result", className: "card", role: "status" });
    let unit, move;
    into.replaceChildren(
      make("label", {}, "Tap a unit on the map, or choose it here", units),
      scroller,
      make("label", {}, "Then tap a lit hex, or choose it here", hexes),
      result,
    );

    function draw() {
      const marks = (unit?.moves ?? []).map((one) =>
        hex(one.path.at(-1), { class: one.attacks ? "attack" : "step", "data-hex": one.to }),
      );
      if (unit) marks.push(hex(unit.at, { class: "chosen" }));
      if (move) {
        marks.push(shape("polyline", { points: move.path.join(" ") }));
        marks.push(hex(move.path.at(-1), { class: "chosen" }));
      }
      scroller.querySelector(".choices").replaceChildren(...marks);
    }

    function explain() {
      if (move) {
        const caveat = "This is exact, unless another move changes the board before yours is accepted.";
        return [make("strong", {}, "It will be reported as:"), report(move.result), make("small", {}, caveat)];
      }
      if (!HexWar.units.length) return ["Every unit has had its move. Come back in the next hour."];
      if (unit && !unit.moves.length) return ["This unit has nowhere to go."];
      return [unit?.ability || "The move's result will show here, before you send it."];
    }

    function choose(id, to) {
      unit = HexWar.units.find((one) => one.id === id);
      move = unit?.moves.find((one) => one.to === to);
      fill(units, "Choose a unit", HexWar.units.map((one) => [one.label, one.id]), unit?.id);
      fill(hexes, "Choose a hex", (unit?.moves ?? []).map((one) => [one.label, one.to]), move?.to);
      draw();
      result.replaceChildren(...explain());
    }

    function lookAt(one) {
      const board = scroller.firstElementChild;
      const scale = board.clientWidth / board.viewBox.baseVal.width;
      if (one) scroller.scrollTo(one.at[0] * scale - scroller.clientWidth / 2, one.at[1] * scale - scroller.clientHeight / 2);
    }

    scroller.addEventListener("click", ({ target }) => {
      const { unit: id, hex: to } = target.closest("[data-hex]")?.dataset ?? {};
      const isLit = unit?.moves.some((one) => one.to === to);
      const canMove = HexWar.units.some((one) => one.id === id);
      // A friend on a lit hex is somewhere to go. A second tap chooses the friend instead.
      if (isLit && !(canMove && move?.to === to)) choose(unit.id, to);
      else if (canMove) choose(id);
      else return;
      changed();
      if (move) result.scrollIntoView({ block: "nearest" });
    });
    units.addEventListener("change", () => {
      choose(units.value);
      lookAt(unit);
      changed();
    });
    hexes.addEventListener("change", () => {
      choose(unit.id, hexes.value);
      changed();
    });
    choose(saved?.unit, saved?.to);
    requestAnimationFrame(() => lookAt(unit ?? HexWar.units[0]));

    const value = () => (move ? { unit: unit.id, to: move.to } : { pass: true });
    return {
      review: () => (move ? [] : [unit ? "Choose a hex." : "Choose a unit."]),
      value,
      save: () => ({ unit: unit?.id, to: move?.to }),
    };
  }

  return { mount };
})();
