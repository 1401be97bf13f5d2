// The file that this desk last made, kept in the browser and shown with numbered lines.
// camp names faults by line, and a player who used the form has seen no lines.
"use strict";
const Made = (() => {
  const $ = (id) => document.getElementById(id);

  function numbered(text, number, isAtFault) {
    const item = make("li", {}, isAtFault ? make("mark", {}, text || " ") : text);
    item.dataset.line = number;
    return item;
  }

  // `made` has the `text`, its `preview` if the engine checked it, and the `commitments` of the envelopes that it was sealed in.
  function show(made, returned) {
    const isReturned = Boolean(made.commitments?.includes(returned?.commitment));
    const atFault = isReturned ? returned.lines : [];
    const lines = made.text?.replace(/\n$/, "").split("\n") ?? [];
    $("lines").replaceChildren(...lines.map((text, n) => numbered(text, n + 1, atFault.includes(n + 1))));
    $("made-preview").replaceChildren(made.preview ? Problems.preview(made.preview) : "");
    $("made").hidden = !made.text;
    if (!returned?.lines.length) return;
    $("which").textContent = isReturned
      ? "This browser sealed it, so it is shown below with what is at fault marked."
      : made.text
        ? "What this browser last sealed, below, is not the envelope that was returned, so its lines may differ."
        : "This browser has no copy of it. The one that sealed it can show you its lines, on this page.";
  }

  function open() {
    $("made").open = true;
    const first = $("lines").querySelector("mark");
    if (first) $("lines").scrollTop = first.offsetTop - $("lines").clientHeight / 3;
  }

  return { show, open };
})();
