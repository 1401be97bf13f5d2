// The form that starts a campaign in Play now.
"use strict";
const Setup = (() => {
  const NAMES = ["Red", "Blue", "Green", "Gold", "Violet", "Orange", "Teal", "Grey"];
  const $ = (id) => document.getElementById(id);
  const games = JSON.parse($("games").textContent);
  const game = () => games.find(({ id }) => id === $("setup").elements.game.value);
  const seats = () =>
    [...$("seats").children].map(({ children: [name, player] }) => ({ name: name.value, bot: player.value }));

  function addSeat() {
    const taken = seats().map(({ name }) => name);
    const value = NAMES.find((name) => !taken.includes(name)) ?? "";
    const name = make("input", { value, required: true, maxLength: 30, ariaLabel: "Name" });
    const { styles } = game();
    const bots = styles.map((style) => new Option(`Bot: ${style}`, style));
    const player = make("select", { ariaLabel: "Played by" }, new Option("A person", ""), ...bots);
    if (taken.length && styles.length) player.value = styles[(taken.length - 1) % styles.length];
    const remove = make("button", { type: "button", className: "remove", ariaLabel: "Remove this player" }, "×");
    const seat = $("seats").appendChild(make("div", { className: "seat" }, name, player, remove));
    remove.onclick = () => seat.remove();
  }

  function chooseGame() {
    $("seats").replaceChildren();
    for (let n = 0; n < game().seats; n += 1) addSeat();
    $("rules").value = game().rules;
  }

  $("add-seat").onclick = addSeat;
  document.querySelector(".games").onchange = chooseGame;
  chooseGame();

  // The arguments of the engine's `start`.
  const value = () => ({ game: game().id, title: game().title, seats: seats(), rules: $("rules").value });
  return { value };
})();
