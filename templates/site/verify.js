// The dice page's button: `camp verify`, run here.
"use strict";
(() => {
  const [button, result] = ["verify", "verified"].map((id) => document.getElementById(id));
  const show = (heading, lines = []) =>
    result.replaceChildren(
      make("strong", {}, heading),
      make("ul", {}, ...lines.map((line) => make("li", {}, line))),
    );
  button.parentElement.hidden = !Engine.isPossible;
  button.onclick = async () => {
    button.disabled = true;
    result.hidden = false;
    show("Playing every turn again. The first time, this fetches about 10 MB…");
    try {
      const { findings, problems } = await Engine.callWithZip("verify", button.dataset.record);
      show(findings.length ? "Verified, in your own browser." : "The record does not hold.", [...findings, ...problems]);
    } catch (error) {
      if (error.lines) show("The record does not hold.", error.lines);
      else show(`Nothing was checked, since ${error.message}.`, ["Check your connection, and try again."]);
    }
    button.disabled = false;
  };
})();
