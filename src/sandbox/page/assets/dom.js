// Building blocks of the page. Text only ever enters it as text nodes, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | null | undefined)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * An element of index.html.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function part(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`index.html has no fitting #${id}`);
  return /** @type {Kind} */ (element);
}

/** @param {string} name A symbol of icons.svg. */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `/icons.svg#${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/**
 * A circle with an initial, in a colour that the id keeps.
 * @param {{id: number, title: string}} chat
 */
export function avatar({ id, title }) {
  const circle = make("span", { className: "avatar", ariaHidden: "true" }, id < 0 ? icon("people") : [...title][0]);
  circle.style.setProperty("--hue", String((Math.abs(id) * 137) % 360));
  return circle;
}

export function botAvatar() {
  return make("img", { className: "avatar", src: "/chalice.svg", alt: "" });
}

/**
 * Replaces a row of buttons if it has changed, and leaves the keyboard's focus on the one with the same value.
 * @param {HTMLElement} holder
 * @param {HTMLElement[]} children
 */
export function refill(holder, children) {
  const same = children.length === holder.children.length;
  if (same && children.every((child, index) => child.isEqualNode(holder.children[index]))) return;
  const focused = holder.querySelector(":focus")?.getAttribute("value");
  holder.replaceChildren(...children);
  if (focused) children.find((child) => child.getAttribute("value") === focused)?.focus();
}
