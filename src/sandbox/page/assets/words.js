// The page's words and its ways of writing time.

import { icon } from "./dom.js";

/** @type {Record<string, string>} */
const words = (await (await fetch("/words.json")).json()).page;

/**
 * @param {string} key
 * @param {Record<string, string | number>} values What stands for each `{name}`.
 */
export function word(key, values = {}) {
  if (!(key in words)) throw new Error(`no word for ${key}`);
  return words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** Puts words and icons where index.html asks for them. */
export function labelPage() {
  document.title = `${word("title")} · ${word("subtitle")}`;
  for (const element of document.querySelectorAll("[data-word], [data-label], [data-icon]")) {
    const { word: text, label, icon: symbol } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = word(text);
    if (symbol) element.prepend(icon(symbol));
    if (label) element.ariaLabel = word(label);
    if (label && symbol) element.setAttribute("title", word(label));
  }
}

/** @param {Intl.DateTimeFormatOptions} parts Always in the reader's own zone, as in Telegram. */
function format(parts) {
  const formatter = new Intl.DateTimeFormat("ru", parts);
  return (/** @type {number} */ seconds) => formatter.format(seconds * 1000);
}

export const timeOfDay = format({ hour: "2-digit", minute: "2-digit" });
export const day = format({ day: "numeric", month: "long" });

/** @param {number} seconds Since the Unix epoch. */
export function moment(seconds) {
  return word("moment", { time: timeOfDay(seconds), day: day(seconds) });
}

/** @type {Record<string, (seconds: number) => string>} */
const PARTS = {
  w: format({ weekday: "short" }),
  d: format({ dateStyle: "short" }),
  D: format({ dateStyle: "long" }),
  t: timeOfDay,
  T: format({ timeStyle: "medium" }),
};

/**
 * @param {number} seconds
 * @param {string} letters The format of a `date_time` entity: weekday, date and time, short or long.
 */
export const inFormat = (seconds, letters) =>
  [...letters].flatMap((letter) => PARTS[letter]?.(seconds) ?? []).join(", ");

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @param {number} seconds
 * @param {number} now
 */
export function fromNow(seconds, now) {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds - now) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat("ru").format(Math.round((seconds - now) / size), unit);
}
