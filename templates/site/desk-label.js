// The line by which a file says what it is for. camp/engine/labels.py reads it in the same way.
"use strict";
const Label = (() => {
  const LINE = /^[^\S\n]*#[^\S\n]*This file is for:[^\S\n]*(\S+)[^\S\n]+(\S+)[^\S\n]*(\S*)[^\S\n]*\n/gim;
  const slug = (word) => word.normalize("NFKC").toLowerCase().replace(/[_\-\u2010-\u2015]+/g, "-");

  const allIn = (text) =>
    [...text.matchAll(LINE)].map((found) => {
      const [turn, kind, serial] = found.slice(1).map(slug);
      return { turn, kind, serial };
    });

  const line = ({ turn, kind, serial }) => `# This file is for: ${turn} ${kind} ${serial ?? ""}`.trim();

  // The text with this label as its first line, and no other.
  const put = (label, text) => `${line(label)}\n${text.replace(LINE, "")}`;

  const newSerial = () =>
    [...crypto.getRandomValues(new Uint8Array(3))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

  return { allIn, line, put, newSerial };
})();
