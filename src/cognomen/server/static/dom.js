// Finding and building elements, and wording. Users' text only ever becomes text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof kind)) throw new Error(`index.html has no ${kind.name} #${id}`);
  return node;
}

export const byId = (/** @type {string} */ id) => find(id, HTMLElement);
export const input = (/** @type {string} */ id) => find(id, HTMLInputElement);
export const dialog = (/** @type {string} */ id) => find(id, HTMLDialogElement);

/** The nearest element around an event's target that matches a selector. */
export function around(/** @type {{target: EventTarget | null}} */ { target }, /** @type {string} */ selector) {
  const node = target instanceof Node && !(target instanceof Element) ? target.parentElement : target;
  return node instanceof Element ? /** @type {HTMLElement | null} */ (node.closest(selector)) : null;
}

export const isTyping = () => document.activeElement?.matches("input, textarea, select") ?? false;

/**
 * Return an element. Attributes that are functions are listeners; null attributes and falsy children are left out.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | null | undefined | (() => unknown)>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), value);
    else if (value != null) node.setAttribute(name, String(value));
  }
  fill(node, ...children);
  return node;
}

/** Replace an element's children by those that are not falsy. */
export function fill(/** @type {Element} */ node, /** @type {Child[]} */ ...children) {
  node.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** Set an element's text, unless it has it: an untouched element needs no layout, and is not announced again. */
export function setText(/** @type {string} */ id, /** @type {string} */ text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export const badge = (/** @type {string} */ text, tone = "") => element("span", { class: `badge ${tone}` }, text);
export const muted = (/** @type {string} */ text) => element("span", { class: "muted", dir: "auto" }, text);

/** One of a dialog's required choices. The one that is `chosen` has the focus when the dialog opens. */
export function radio(/** @type {string} */ name, /** @type {string} */ value, /** @type {unknown} */ chosen) {
  const mark = value === chosen ? "" : null;
  return element("input", { type: "radio", name, value, required: "", checked: mark, autofocus: mark });
}

const numbers = new Intl.NumberFormat("en");
export const counted = (/** @type {number} */ count, /** @type {string} */ one, many = `${one}s`) =>
  `${numbers.format(count)} ${count === 1 ? one : many}`;

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
const LONGEST_QUOTE = 60;

export const isRightToLeft = (/** @type {string} */ text) => RIGHT_TO_LEFT.test(text);

/** Users' text within a sentence: on one line, shortened, and isolated if it runs the other way. */
export function quoted(/** @type {string} */ text) {
  const line = text.replace(/\s+/g, " ");
  const short = line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
  return isRightToLeft(short) ? `“\u2068${short}\u2069”` : `“${short}”`;
}

/** The last piece of a document's id, which may be a long path. */
export const shortName = (/** @type {string} */ id) => id.split(/[/\\]/).findLast(Boolean) ?? id;

/**
 * Open a dialog, and resolve to the value of the button that closed it.
 * @returns {Promise<string>}
 */
export function ask(/** @type {HTMLDialogElement} */ question) {
  question.returnValue = "";
  if (!question.open) question.showModal();
  return new Promise((resolve) => {
    question.addEventListener("close", () => resolve(question.returnValue), { once: true });
  });
}
