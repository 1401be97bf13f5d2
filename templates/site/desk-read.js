// Fills in a form from a file's data: the reverse of a form's `value`. It makes its best match, and
// the desk then asks the engine whether the form gives the same orders as the file.
"use strict";
const Reading = (() => {
  const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
  const TRUTHS = { true: "yes", false: "no" };
  const word = (value) => TRUTHS[value] ?? [value].flat().join(", ").toLowerCase().replace(/[\s_]+/g, "-");
  const at = (data, key) => (isObject(data) ? Object.entries(data).find(([own]) => word(own) === word(key))?.[1] : undefined) ?? undefined;

  // The keys that a field writes into its parent's mapping.
  function keysOf(field, sets) {
    if (!field) return [];
    if (field.key) return [field.key];
    const options = field.type === "pick" ? optionsOf(field, sets) : [];
    const fields = field.fields ?? options.map((option) => option.then);
    const own = options.flatMap((option) => (isObject(option.value) ? Object.keys(option.value) : []));
    return [...own, ...fields.flatMap((part) => keysOf(part, sets))];
  }

  const optionsOf = (field, sets) => (typeof field.options === "string" ? sets[field.options] : field.options);

  // How well an option accounts for a value. 0 is not at all.
  function fit(option, value, then, sets) {
    if (option.value === undefined) return value === undefined ? 9 : 0.5;
    if (value === undefined) return 0;
    if (!isObject(option.value)) {
      const bare = isObject(value) && Object.keys(value).length === 1 ? Object.values(value)[0] : value;
      return !isObject(bare) && word(bare) === word(option.value) ? 9 : 0;
    }
    const own = Object.entries(option.value);
    if (!isObject(value)) return own.length === 1 && word(own[0][1]) === word(value) ? 9 : 0;
    if (own.some(([key, item]) => word(at(value, key)) !== word(item))) return 0;
    return 0.25 + 2 * own.length + keysOf(then, sets).some((key) => at(value, key) !== undefined);
  }

  function best(field, value, sets, bonus = () => 0) {
    const scored = optionsOf(field, sets).map((option) => {
      const score = fit(option, value, option.then ?? field.then, sets);
      return { option, score: score && score + bonus(option) };
    });
    return scored.reduce((a, b) => (b.score > a.score ? b : a), { score: 0 }).option;
  }

  function taken(field, option, value, sets) {
    const then = option.then ?? field.then;
    return { id: option.id, then: then && read(then, value, sets) };
  }

  const READERS = {
    text: (field, value) => (isObject(value) ? Object.values(value) : [value ?? ""]).flat().join(", "),
    number: (field, value) => String(value ?? ""),
    group: (field, value, sets) =>
      Object.fromEntries(
        field.fields.map((part, n) => {
          const own = field.as_list ? value?.[n] : part.key ? at(value, part.key) : value;
          return [part.key ?? part.label ?? n, read(part, own, sets)];
        }),
      ),
    pick(field, value, sets) {
      const option = best(field, value, sets);
      return option && taken(field, option, value, sets);
    },
    list(field, value, sets) {
      if (!field.keyed) {
        return [value ?? []].flat().flatMap((item) => {
          const option = best(field, item, sets);
          return option ? [taken(field, option, item, sets)] : [];
        });
      }
      return Object.entries(isObject(value) ? value : {}).flatMap(([key, item]) => {
        const named = optionsOf(field, sets).find((option) => !isObject(option.value) && word(option.id) === word(key));
        // Among options that fit alike, take the one that the entry is named for, or that it names.
        const likeness = ({ id }) => (key.startsWith(id) ? 0.2 : JSON.stringify(item).includes(`"${id}"`) ? 0.1 : 0);
        const option = named ?? best(field, item ?? {}, sets, likeness);
        return option ? [{ ...taken(field, option, item ?? undefined, sets), key }] : [];
      });
    },
  };
  const read = (field, value, sets) => READERS[field.type](field, value, sets);

  // What a form would have saved, had `data` been chosen in it. `sets` are from `Game.desk_after`.
  function saved(form, data, sets = {}) {
    const all = Object.entries(form.sets).map(([name, own]) => [name, [...own, ...(sets[name] ?? [])]]);
    return { ...read(form.root, data, Object.fromEntries(all)), [Form.LEARNED]: sets };
  }

  return { saved };
})();
