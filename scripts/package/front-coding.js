// The front-coded word lists of static/words/. See docs/words.md.

/**
 * The field of each word of a front-coded list.
 * @param {string} text
 */
export function decode(text) {
  /** @type {Map<string, string>} */
  const fields = new Map();
  let word = "";
  for (const line of text.split(/\r?\n/)) {
    if (line === "" || line.startsWith("#")) continue;
    const [rest = "", field = ""] = line.slice(1).split(";");
    word = word.slice(0, line.charCodeAt(0) - "0".charCodeAt(0)) + rest;
    fields.set(word, field);
  }
  return fields;
}

/** @param {[string, string][]} words Each with its field, in order. */
export function encode(words) {
  const lines = words.map(([word, field], index) => {
    const before = words[index - 1]?.[0] ?? "";
    const shared = [...word, ""].findIndex((letter, at) => letter !== before[at]);
    return `${String.fromCharCode(48 + shared)}${word.slice(shared)};${field}\n`;
  });
  return lines.join("");
}
