// Shows what the engine says of a file: each problem at its field or line, and the preview.
"use strict";
const Problems = (() => {
  const $ = (id) => document.getElementById(id);
  const sentence = (words) => words[0].toUpperCase() + words.slice(1) + (/[.?]$/.test(words) || words.includes(": ") ? "" : ".");

  function ruleLink(rule) {
    const { rules } = $("desk-data").dataset;
    if (!rule || !rules || !/\d$/.test(rule)) return null;
    return make("a", { className: "rule", href: `${rules}#${rule}`, target: "_blank", title: `Rule ${rule}` }, rule);
  }

  function jumpTo(element) {
    for (let at = element; (at = at.parentElement?.closest("details")); ) at.open = true;
    element.scrollIntoView({ block: "center" });
  }

  function selectLine(line) {
    const lines = $("editor").value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    $("editor").focus();
    $("editor").setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    $("editor").scrollTop = ((line - 3) / lines.length) * $("editor").scrollHeight;
  }

  function item(problem, words, place, go) {
    const jump = place && make("button", { type: "button", className: "place", onclick: go }, place);
    const element = make("li", {}, jump, place && " ", words, " ", ruleLink(problem.rule));
    Object.assign(element.dataset, { severity: problem.severity, line: problem.line, message: problem.message });
    return element;
  }

  // A form has no lines, so a message that names one is given the field's name instead.
  function atField(problem, form) {
    const nameOf = (keys) => form.spotOf?.(keys ?? [])?.labels.join(" › ");
    const words = sentence(
      problem.message.replace(/\b(on )?line (\d+)\b/g, (said, on, line) => {
        const name = nameOf(problem.mentions[line]);
        return name ? (on ? `under ${name}` : name) : said;
      }),
    );
    const spot = form.spotOf?.(problem.keys);
    if (!spot) return item(problem, words);
    if (spot.isAtFault) return null; // the form has said so itself
    const note = make("p", { className: `fault from-engine ${problem.severity}` }, words, " ", ruleLink(problem.rule));
    if (spot.element.matches(".row")) spot.element.firstChild.after(note);
    else spot.element.append(note);
    for (let at = note; problem.severity === "error" && (at = at.parentElement?.closest("details")); ) at.open = true;
    return item(problem, words, spot.labels.join(" › "), () => jumpTo(note));
  }

  const atLine = (problem) => item(problem, sentence(problem.message), `Line ${problem.line}`, () => selectLine(problem.line));

  function numberLines(problems) {
    const worst = (line) => ["error", "warning"].find((kind) => problems.some((p) => p.line === line && p.severity === kind));
    const numbers = $("editor").value.split("\n").map((_, n) => make("div", { className: worst(n + 1) ?? "" }, String(n + 1)));
    $("numbers").replaceChildren(...numbers);
    $("numbers").scrollTop = $("editor").scrollTop;
  }

  function fill(list, items) {
    list.replaceChildren(...items);
    list.hidden = !items.length;
  }

  // `own` are the desk's own objections, as words. `form` is given if that is what is on show.
  function show(own, problems, form) {
    document.querySelectorAll(".from-engine").forEach((note) => note.remove());
    const items = problems.map((problem) => (form ? atField(problem, form) : atLine(problem))).filter(Boolean);
    const of = (severity) => items.filter((each) => each.dataset.severity === severity);
    fill($("problems"), [...own.map((words) => make("li", {}, words)), ...of("error")]);
    fill($("warnings"), of("warning"));
    if (!form) numberLines(problems);
  }

  // What the orders will do, as a list.
  const preview = (lines) =>
    make("ul", { className: "lines" }, ...lines.map(([, text, details]) =>
      make("li", {}, text, details.length && make("ul", {}, ...details.map((detail) => make("li", {}, detail))))));

  return { show, preview, ruleLink, sentence };
})();
