// Sorting the table, the map's slider and the print button. Each page reads well without them.
"use strict";
for (const table of document.querySelectorAll(".sortable")) {
  const headings = [...table.tHead.rows[0].cells];
  const ranked = [...table.tBodies[0].rows];
  headings.forEach((heading, column) => {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(...heading.childNodes);
    heading.append(button);
    button.onclick = () => {
      const now = heading.getAttribute("aria-sort");
      const rises = now ? now === "descending" : "rising" in heading.dataset;
      const text = (row) => row.cells[column].textContent.trim();
      const order = (a, b) => text(a) - text(b) || text(a).localeCompare(text(b));
      table.tBodies[0].append(...[...ranked].sort((a, b) => (rises ? order(a, b) : order(b, a))));
      headings.forEach((each) => each.removeAttribute("aria-sort"));
      heading.setAttribute("aria-sort", rises ? "ascending" : "descending");
    };
  });
}

for (const slider of document.querySelectorAll(".slider input")) {
  const frames = document.querySelectorAll(".frame");
  slider.parentElement.hidden = false;
  slider.oninput = () => {
    frames.forEach((frame, n) => (frame.hidden = n !== slider.valueAsNumber));
    slider.labels[0].textContent = frames[slider.value].dataset.title;
  };
}

for (const button of document.querySelectorAll("#print")) {
  Object.assign(button, { hidden: false, onclick: () => print() });
}
