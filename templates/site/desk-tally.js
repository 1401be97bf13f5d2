// What a form's choices come to: the budgets that they use, and the things that they claim.
"use strict";
class Tally {
  // `judges` is whether the form looks for broken rules itself, as it must with no engine.
  constructor(budgets, judges) {
    this.budgets = budgets;
    this.judges = judges;
    this.spots = new Map();
    this.used = new Map();
    this.claims = new Map();
    this.problems = [];
  }

  use(uses, times) {
    for (const [name, amount] of Object.entries(uses ?? {})) {
      this.used.set(name, (this.used.get(name) ?? 0) + amount * times);
    }
  }

  // Two claims to one thing clash, unless both give the same purpose. This names the earlier.
  clash(option) {
    for (const [thing, purpose] of Object.entries(option.claims ?? {})) {
      const earlier = this.claims.get(thing);
      if (earlier && (!purpose || earlier.purpose !== purpose)) return earlier.name;
    }
    return null;
  }

  claim(option, { labels }) {
    const name = `“${option.label}”${labels.length ? ` under ${labels.join(" › ")}` : ""}`;
    for (const [thing, purpose] of Object.entries(option.claims ?? {})) this.claims.set(thing, { purpose, name });
  }

  static wayTo = (keys) => keys.join(" ").replaceAll("_", "-").toLowerCase();

  // Note where on the page these keys of the file are written.
  place({ labels, keys }, element, isAtFault) {
    const way = Tally.wayTo(keys);
    if (!this.spots.has(way)) this.spots.set(way, { element, labels });
    this.spots.get(way).isAtFault ||= isAtFault;
  }

  // A budget can be fed by what is left of another.
  left({ name, limit, fed }) {
    const source = fed && this.budgets.find((budget) => budget.name === fed.by);
    const extra = source ? Math.floor((Math.max(this.left(source), 0) * fed.gives) / fed.per) : 0;
    return limit + extra - (this.used.get(name) ?? 0);
  }

  static shown(budget, amount) {
    const figure = (Math.abs(amount) / (budget.scale ?? 1)).toLocaleString("en-US");
    return `${amount < 0 ? "−" : ""}${budget.sign ?? ""}${figure}`;
  }

  overspent() {
    return this.budgets
      .filter((budget) => this.left(budget) < 0)
      .map((budget) => `${budget.label}: ${Tally.shown(budget, -this.left(budget))} over the limit.`);
  }
}
