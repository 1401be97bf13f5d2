// The desk's odds: the orders tried many times, against what is known or against a guess.
"use strict";
const Odds = (() => {
  const TRIALS = 200;
  const $ = (id) => document.getElementById(id);

  // `ask` calls the engine for this desk, and `written` gives the orders' text.
  function mount(ask, written) {
    let rivals, guess;

    function chooseRival() {
      const rival = rivals[$("rival").selectedIndex - 1];
      guess = null;
      $("guess").replaceChildren();
      if (!rival) return;
      if (!rival.form?.root || !Form.mountPlain) {
        const editor = make("textarea", { rows: 8, wrap: "off", value: rival.draft, ariaLabel: "Their orders" });
        $("guess").append(editor);
        guess = () => ({ [rival.player]: editor.value });
        return;
      }
      const { root, guessed } = rival.form;
      const fields = root.fields.filter((field) => !guessed || guessed.includes(field.key));
      const [theirs, starts, into] = [{ ...rival.form, root: { ...root, fields } }, make("div"), make("div")];
      let form;
      function begin(saved) {
        form = Form.mountPlain(theirs, saved, into, make("dl"), () => form.review(true));
        form.review(true);
      }
      begin();
      Starts.show(starts, theirs, () => form, begin);
      $("guess").append(starts, into);
      guess = () => ({ [rival.player]: Yaml.write(form.value()) });
    }

    $("guessing").ontoggle = async () => {
      if (rivals) return;
      rivals = await ask("rivals");
      $("rival").append(...rivals.map((rival) => new Option(rival.name)));
    };
    $("rival").onchange = chooseRival;
    $("try").onclick = async () => {
      $("try").disabled = true;
      $("chances").replaceChildren();
      Object.assign($("trials"), { hidden: false, value: 0 });
      try {
        const args = { text: written(), guesses: guess?.() ?? {}, trials: TRIALS };
        const lines = await ask("odds", args, { onProgress: (done) => ($("trials").value = done) });
        $("chances").replaceChildren(...lines.map((line) => make("p", { className: line.startsWith(" ") ? "figure" : "" }, line.trim())));
      } catch (error) {
        $("chances").replaceChildren(make("p", { className: "fault" }, Problems.sentence(error.message)));
      }
      $("trials").hidden = true;
      $("try").disabled = false;
    };
  }

  return { mount };
})();
