// Plays a battle on its map. The build worked out every second; this draws those and the time between.
(() => {
  "use strict";
  const figure = document.getElementById("replay");
  const one = (selector) => figure.querySelector(selector);
  const film = JSON.parse(one("script").textContent);
  const [button, slider, commentary] = [one("button"), one("input"), one(".commentary")];
  const tokens = [...figure.querySelectorAll(".token")];
  const laid = [...figure.querySelectorAll("[data-second]")];
  const { width, height } = one(".map").viewBox.baseVal;
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const end = film.cameras.length - 1;
  const SECOND = 800;
  let now = 0;
  let frame = null;

  const clock = (second) => `${Math.floor(second / 60)}:${String(second % 60).padStart(2, "0")}`;
  const show = (element, shown) => element.setAttribute("display", shown ? "inline" : "none");

  function around(rows, time) {
    const at = Math.max(0, Math.min(time, rows.length - 1));
    return [rows[Math.floor(at)], rows[Math.ceil(at)], at % 1];
  }

  function add(name, attributes) {
    const element = document.createElementNS(one(".map").namespaceURI, name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return one(".fire").appendChild(element);
  }

  function drawPiece(piece, token, time, [cameraX, cameraY, zoom]) {
    const [from, to, part] = around(piece.track, time - piece.enters);
    const x = (from[0] + (to[0] - from[0]) * part - cameraX) * zoom + width / 2;
    const y = (from[1] + (to[1] - from[1]) * part - cameraY) * zoom + height / 2;
    const turn = ((to[2] - from[2] + 540) % 360) - 180;
    token.setAttribute("transform", `translate(${x} ${y})`);
    token.firstElementChild.setAttribute("transform", `rotate(${from[2] + turn * part})`);
    token.classList.toggle("out", piece.out !== null && time >= piece.out);
    token.classList.toggle("left", time >= piece.enters + piece.track.length);
    show(token, time >= piece.enters);
    return [x, y];
  }

  function drawShots(second, places) {
    one(".fire").replaceChildren();
    const damage = new Map();
    for (const [when, firer, target, dealt] of film.shots) {
      if (when !== second) continue;
      const [[x1, y1], [x2, y2]] = [places[firer], places[target]];
      // Stop short of both counters, so that their numbers stay clear.
      const trim = Math.min(10 / (Math.hypot(x2 - x1, y2 - y1) || 1), 0.4);
      const [dx, dy] = [(x2 - x1) * trim, (y2 - y1) * trim];
      const kind = dealt === null ? "miss" : "hit";
      add("path", { class: kind, d: `M${x1 + dx} ${y1 + dy}L${x2 - dx} ${y2 - dy}` });
      if (dealt) damage.set(target, (damage.get(target) || 0) + dealt);
    }
    for (const [target, dealt] of damage) {
      add("text", { x: places[target][0], y: places[target][1] - 14 }).textContent = `−${dealt}`;
    }
  }

  function draw() {
    const second = Math.floor(now);
    const time = still.matches ? second : now;
    const [from, to, part] = around(film.cameras, time);
    const camera = from.map((value, axis) => value + (to[axis] - value) * part);
    one(".ground").setAttribute(
      "transform",
      `translate(${width / 2} ${height / 2}) scale(${camera[2]}) translate(${-camera[0]} ${-camera[1]})`,
    );
    drawShots(second, film.pieces.map((piece, n) => drawPiece(piece, tokens[n], time, camera)));
    for (const thing of laid) {
      const age = second - thing.dataset.second;
      show(thing, age >= 0 && !(thing.matches(".smoke") && age >= film.smoke));
    }
    let last = second;
    while (last && !film.captions[last]) last -= 1;
    const words = film.captions[last] ? `${clock(last)} ${film.captions[last]}` : "The forces close in.";
    if (commentary.textContent !== words) commentary.textContent = words;
    slider.value = second;
    slider.setAttribute("aria-valuetext", `${clock(second)}. ${film.captions[second] || ""}`);
    one(".time").textContent = clock(second);
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = null;
    button.textContent = "Play";
  }

  function play() {
    if (now >= end) now = 0;
    button.textContent = "Pause";
    let before = null;
    frame = requestAnimationFrame(function step(time) {
      // A tab that was hidden takes up where it left off.
      now = Math.min(now + Math.min(time - (before ?? time), 250) / SECOND, end);
      before = time;
      draw();
      if (now < end) frame = requestAnimationFrame(step);
      else pause();
    });
  }

  const toggle = () => (frame === null ? play() : pause());
  button.addEventListener("click", toggle);
  slider.addEventListener("input", () => {
    pause();
    now = Number(slider.value);
    draw();
  });
  slider.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    toggle();
  });
  one(".controls").hidden = commentary.hidden = false;
  draw();
})();
