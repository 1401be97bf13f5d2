// Plain data as YAML that a person can go on editing.
"use strict";
const Yaml = (() => {
  const isScalar = (value) => typeof value !== "object";
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;

  function scalar(value) {
    if (typeof value === "boolean") return value ? "yes" : "no";
    const text = String(value);
    if (/^\w([\w /-]*\w)?$/.test(text) && !/^null$/i.test(text)) return text;
    return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
  }

  function inline(value) {
    if (isScalar(value)) return scalar(value);
    if (Array.isArray(value)) return value.every(isScalar) ? `[${value.map(scalar).join(", ")}]` : null;
    return Object.keys(value).length ? null : "{}";
  }

  function lines(value) {
    if (inline(value)) return [inline(value)];
    if (Array.isArray(value)) {
      return value.flatMap((item) => lines(item).map((line, n) => (n ? "  " : "- ") + line));
    }
    return Object.entries(value).flatMap(([key, item]) =>
      inline(item)
        ? [`${scalar(key)}: ${inline(item)}`]
        : [`${scalar(key)}:`, ...lines(item).map((line) => `  ${line}`)],
    );
  }

  return { write: (value) => lines(value).join("\n") + "\n" };
})();
