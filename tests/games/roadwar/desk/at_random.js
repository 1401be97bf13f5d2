// Work the form's own controls at random, and return each file that it was willing to send.
async ({ seed, steps }) => {
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return Math.floor((seed / 2147483647) * below);
  };
  const any = (things) => things[random(things.length)];
  const all = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((found) => !found.closest("[hidden]") && !found.disabled);
  const CONTROLS = "select, input, textarea";
  const TEXTS = ["Rust: #1", "'Tis \"so\"", "no", "- é <b>", "null"];

  function work(control) {
    if (control.matches("select")) {
      // Only the engine can read a stat line.
      control.selectedIndex = any(all("option", control).filter(({ text }) => !text.includes("stat line"))).index;
    } else if (control.type === "number") {
      const most = control.max === "" || control.max === "99" ? 3 : +control.max;
      control.value = any([most + 1, most, random(most + 1), 1, 1]);
    } else {
      control.value = any(TEXTS);
    }
    control.dispatchEvent(new Event(control.matches("select") ? "change" : "input"));
  }

  const form = document.getElementById("form");
  form.querySelectorAll(".section").forEach((section) => section.textContent.startsWith("Give up") && section.remove());
  const finish = document.getElementById("finish");
  const files = new Set();
  for (let step = 0; step < steps; step += 1) {
    const before = new Set(all(".remove", form));
    const controls = all(CONTROLS, any(all(".section", form)) ?? form);
    if (controls.length) work(any(controls));
    for (let tries = 0; finish.disabled && tries < 12; tries += 1) {
      const [fault] = all(".fault", form);
      const mender = fault && all(":scope > :is(select, input), :scope > .adding > select", fault.parentElement)[0];
      const recent = all(".remove", form).filter((button) => !before.has(button));
      if (mender && tries < 8) work(mender);
      else if (recent.length) recent[0].click();
      else if (random(2)) work(any(all(CONTROLS, form)));
      else any(all(".remove", form))?.click();
    }
    if (finish.disabled) continue;
    finish.click();
    files.add(document.getElementById("output").value);
  }
  return [...files];
}
