// Ready orders that a form offers, to take at a tap and then change.
"use strict";
const Starts = (() => {
  // `current` gives the mounted form, and `begin` mounts it again from what is saved.
  function show(into, form, current, begin) {
    const buttons = (form.starts ?? []).map(({ label, note, orders }) => {
      const button = make("button", { type: "button" }, make("strong", {}, label), note && make("small", {}, note));
      button.onclick = () => {
        // Whatever a start does not speak of, such as a name, stays as it is.
        const { pass, ...chosen } = current().value();
        begin(Reading.saved(form, { ...chosen, ...orders }, current().save()[Form.LEARNED]));
        buttons.forEach((each) => each.setAttribute("aria-pressed", each === button));
      };
      return button;
    });
    into.className = "starts";
    into.replaceChildren(...(buttons.length ? [make("p", { className: "hint" }, "Start from one of these, and change what you like."), ...buttons] : []));
  }

  return { show };
})();
