// What a desk keeps in this browser. `names` are its keys there: the one in use, then older ones.
"use strict";
class Store {
  constructor(names, onRefusal) {
    this.names = names;
    this.onRefusal = onRefusal;
  }

  recall() {
    try {
      return JSON.parse(this.names.map((name) => localStorage.getItem(name)).find(Boolean) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  keep(value) {
    try {
      localStorage.setItem(this.names[0], JSON.stringify(value));
      this.names.slice(1).forEach((name) => localStorage.removeItem(name));
    } catch {
      this.onRefusal();
    }
  }

  forget() {
    try {
      this.names.forEach((name) => localStorage.removeItem(name));
    } catch {
      // There was nothing to forget.
    }
  }

  onChangeElsewhere(listener) {
    addEventListener("storage", ({ key }) => this.names.includes(key) && listener(this.recall()));
  }
}
