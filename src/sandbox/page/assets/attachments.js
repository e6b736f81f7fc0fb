// Files that wait in the composer for their caption.

import { icon, make } from "./dom.js";
import { toast } from "./notices.js";
import { word } from "./words.js";

const MOST_FILES = 10;
const MOST_BYTES = 25 * 1024 * 1024;

/**
 * Says why, if they cannot go as one message.
 * @param {File[]} files
 */
export function fit(files) {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const fault = (files.length > MOST_FILES && "many_files") || (bytes > MOST_BYTES && "large_file");
  if (fault) toast(word(fault));
  return !fault;
}

/**
 * @param {File} file
 * @param {() => void} drop
 */
export function preview(file, drop) {
  const name = make("span", {}, file.name);
  const picture = file.type.startsWith("image/") && make("img", { src: URL.createObjectURL(file), alt: file.name });
  if (picture) {
    picture.onerror = () => picture.replaceWith(name);
    for (const end of ["load", "error"]) picture.addEventListener(end, () => URL.revokeObjectURL(picture.src));
  }
  const label = word("detach", { name: file.name });
  const button = make("button", { type: "button", className: "icon", ariaLabel: label, onclick: drop }, icon("cross"));
  return make("div", {}, picture || name, button);
}

/**
 * @param {File} file
 * @returns {Promise<import("./server.js").Upload>}
 */
export function encode(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = reject;
  });
}
