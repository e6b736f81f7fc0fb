// Styles of a text being written. Each letter carries its own, so that changing them needs no tree surgery.

/**
 * @typedef {import("./world.js").Entity} Entity
 * @typedef {{text: string, entities: Entity[]}} Writing
 * @typedef {Record<string, string>} Marks By entity type: a link's address, or an empty string.
 * @typedef {{unit: string, marks: Marks}} Letter One UTF-16 unit.
 */

/** What a person can apply, outermost first. Links, commands and hashtags are found by Telegram itself. */
const KINDS = ["blockquote", "text_link", "spoiler", "bold", "italic", "underline", "strikethrough", "code"];
/** @type {Record<string, string>} */
const SIGNS = { "**": "bold", __: "italic", "~~": "strikethrough", "||": "spoiler", "`": "code" };
const MARKDOWN = /(?<![\p{L}\d/])(\*\*|__|~~|\|\||`)(?=\S)(.+?)(?<=\S)\1(?![\p{L}\d])/su;

/** @param {Letter[]} letters */
const textOf = (letters) => letters.map(({ unit }) => unit).join("");

/**
 * @param {Writing} writing
 * @returns {Letter[]}
 */
export function toLetters({ text, entities }) {
  const letters = text.split("").map((unit) => ({ unit, marks: /** @type {Marks} */ ({}) }));
  for (const { type, offset, length, url = "" } of entities)
    for (const { marks } of letters.slice(offset, offset + length)) marks[type] = url;
  return letters;
}

/**
 * Styles that overlap are cut so that they nest, as Telegram cuts them.
 * @param {Letter[]} letters
 * @returns {Writing}
 */
export function toWriting(letters) {
  /** @type {(from: number, to: number, kinds: string[]) => Entity[]} */
  const within = (from, to, [type, ...inner]) => {
    const entities = [];
    for (let offset = from, end = from; type && offset < to; offset = end) {
      const value = letters[offset].marks[type];
      while (end < to && letters[end].marks[type] === value) end++;
      if (value !== undefined) entities.push({ type, offset, length: end - offset, url: value || undefined });
      entities.push(...within(offset, end, inner));
    }
    return entities;
  };
  return { text: textOf(letters), entities: within(0, letters.length, KINDS) };
}

/**
 * Turns the signs that Telegram's clients know into styles.
 * @param {Letter[]} letters
 * @returns {Letter[]}
 */
export function readMarkdown(letters) {
  const found = MARKDOWN.exec(textOf(letters));
  if (!found) return letters;
  const [whole, sign] = found;
  const end = found.index + whole.length;
  const inside = letters
    .slice(found.index + sign.length, end - sign.length)
    .map(({ unit, marks }) => ({ unit, marks: { ...marks, [SIGNS[sign]]: "" } }));
  const styled = sign === "`" ? inside : readMarkdown(inside);
  return [...letters.slice(0, found.index), ...styled, ...readMarkdown(letters.slice(end))];
}

/** @param {Letter[]} letters */
export function trim(letters) {
  const text = textOf(letters);
  return letters.slice(text.length - text.trimStart().length, text.trimEnd().length);
}
