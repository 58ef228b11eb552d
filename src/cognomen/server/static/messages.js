// The page's messages. They float above the screen, so they are in view at any scroll or zoom, and move nothing.
import { byId, element, fill } from "./dom.js";
import { inPageWords } from "./wording.js";

/** @typedef {Record<string, () => unknown>} Remedies Buttons by their label. */

const TOAST_MS = 4000;
const TOAST_WITH_BUTTON_MS = 15_000;
const MS_PER_CHARACTER = 40;

/** @type {Map<string, HTMLElement>} */
const banners = new Map();
let toastTimer = 0;

const buttons = (/** @type {Remedies} */ remedies, /** @type {() => unknown} */ close) =>
  Object.entries(remedies).map(([label, remedy]) => {
    const onclick = () => {
      close();
      remedy();
    };
    return element("button", { type: "button", onclick }, label);
  });

/** Say what has just happened, or take that back. */
export function toast(message = "", /** @type {Remedies} */ remedies = {}) {
  const offers = buttons(remedies, toast);
  if (message || byId("toast").firstChild) fill(byId("toast"), message && element("span", {}, message), ...offers);
  clearTimeout(toastTimer);
  const patience = (offers.length ? TOAST_WITH_BUTTON_MS : TOAST_MS) + MS_PER_CHARACTER * message.length;
  if (message) toastTimer = setTimeout(() => toast(), patience);
}

/**
 * Show what holds until it is taken back. Each topic has one banner, and none if it has no lines.
 * @param {"saving" | "refusal" | "conflict" | "document" | "problem" | "notice"} topic
 * @param {string[]} lines
 * @param {Remedies} remedies
 */
export function banner(topic, lines = [], remedies = {}) {
  const node = element(
    "div",
    { class: `banner ${topic}-banner`, role: "alert" },
    element(
      "div",
      { tabindex: lines.length > 1 ? 0 : null },
      ...lines.map((line) => element("p", {}, inPageWords(line))),
    ),
    ...buttons(remedies, () => banner(topic)),
  );
  if (banners.get(topic)?.textContent === node.textContent) return;
  banners.get(topic)?.remove();
  banners.delete(topic);
  if (!lines.length) return;
  banners.set(topic, node);
  byId("toast").before(node);
}

export const messageOf = (/** @type {unknown} */ error) =>
  inPageWords(error instanceof Error ? error.message : String(error));
export const complain = (/** @type {unknown} */ error) => banner("problem", [messageOf(error)], { Close() {} });

/**
 * @template Result
 * @param {string} message
 * @param {() => Promise<Result>} work
 */
export async function whileBusy(message, work) {
  byId("busy-text").textContent = message;
  byId("busy").hidden = false;
  try {
    return await work();
  } finally {
    byId("busy").hidden = true;
  }
}
