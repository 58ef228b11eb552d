// Building elements, and the page's messages. Users' text only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);

/** Return an element. Attributes named on… are listeners; null attributes and falsy children are left out. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export const badge = (text, tone = "") => element("span", { class: `badge ${tone}` }, text);

const numbers = new Intl.NumberFormat("en");
export const counted = (count, one, many = `${one}s`) => `${numbers.format(count)} ${count === 1 ? one : many}`;

/** The last piece of a document's id, which may be a long path. */
export const shortName = (id) => id.split(/[/\\]/).findLast(Boolean) ?? id;

let toastTimer;
export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 2000 + 40 * message.length);
}

/** Show a lasting problem with buttons for its remedies, or clear it. */
export function banner(message = null, remedies = {}) {
  const buttons = Object.entries(remedies).map(([label, onclick]) => element("button", { onclick }, label));
  byId("banner").replaceChildren(element("span", {}, message), ...buttons);
  byId("banner").hidden = !message;
}

export async function whileBusy(message, work) {
  byId("busy-text").textContent = message;
  byId("busy").hidden = false;
  try {
    return await work();
  } finally {
    byId("busy").hidden = true;
  }
}

/** Open a dialog, and resolve to the value of the button that closed it. */
export function ask(dialog) {
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
