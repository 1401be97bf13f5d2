// The slider over the hours. Without it, the page shows the board as it is now.
"use strict";
(() => {
  const slider = document.getElementById("hour");
  if (!slider) return;
  function show() {
    for (const part of document.querySelectorAll("[data-moment]")) {
      part.toggleAttribute("hidden", part.dataset.moment !== slider.value);
    }
    const title = document.querySelector("section[data-moment]:not([hidden]) h2");
    slider.setAttribute("aria-valuetext", title.textContent);
  }
  slider.addEventListener("input", show);
  slider.parentElement.hidden = false;
  show();
})();
