// Makes an element. Children that are text stay text, and those that are false are left out.
"use strict";
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}
