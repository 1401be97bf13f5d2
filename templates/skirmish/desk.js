// Puts the field above camp's own form, and draws each move on it as it is chosen.
"use strict";
(() => {
  const mount = Form.mount;
  const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

  function shape(tag, attributes, text = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return element;
  }

  function spotOf(goal, towns) {
    if (Object.hasOwn(towns, goal)) return towns[goal];
    const inches = typeof goal === "string" ? goal.split(",") : [goal.x, goal.y];
    const spot = inches.map((figure) => figure * 100);
    return spot.length === 2 && spot.every(Number.isFinite) ? spot : null;
  }

  function marks(form, { move = {}, deploy = {} }, letter) {
    const dot = ([x, y]) => shape("circle", { cx: x, cy: -y, r: letter / 2.5 });
    const path = (from, to, kind) =>
      shape("path", { d: `M${from[0]} ${-from[1]}L${to[0]} ${-to[1]}`, class: kind });
    return Object.entries({ ...move, ...deploy }).flatMap(([id, goal]) => {
      const to = spotOf(goal, form.towns);
      if (!to) return [];
      if (deploy[id]) {
        const name = { x: to[0], y: -to[1] - letter * 0.7, class: "name" };
        return [dot(to), shape("text", name, id.toUpperCase())];
      }
      const { at, pace } = form.units[id];
      const span = Math.hypot(to[0] - at[0], to[1] - at[1]);
      if (!span) return [];
      const end = at.map((from, axis) => from + (to[axis] - from) * Math.min(pace / span, 1));
      return [path(at, end, "now"), path(end, to, "later"), dot(end)];
    });
  }

  Form.mount = (form, saved, into, totals, changed) => {
    const mounted = mount(form, saved, into, totals, changed);
    const field = copyOf("field");
    const plans = field.querySelector(".plans");
    const letter = parseFloat(field.querySelector("svg").style.getPropertyValue("--letter"));
    plans.style.setProperty("--own", document.getElementById("field").dataset.colour);
    into.prepend(field);
    const headings = [...into.querySelectorAll(".section > summary")];
    headings.find((heading) => heading.firstChild.data === "Card")?.after(copyOf("hand"));
    function review(hasEngine) {
      plans.replaceChildren(...marks(form, mounted.value(), letter));
      return mounted.review(hasEngine);
    }
    return { ...mounted, review };
  };
})();
