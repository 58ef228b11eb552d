// From key presses to commands, and the keys as the page shows them.
import { COMMANDS } from "./commands.js";
import { around, byId, element } from "./dom.js";

/** @import { Command } from "./commands.js" */

/** @type {Record<string, string>} */
const SYMBOLS = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Delete: "Del",
  Enter: "Enter",
  Shift: "⇧",
};

/** The key as commands list it, or null where the browser, a dialog or a focused control should have it. */
export function keyOf(/** @type {KeyboardEvent} */ event) {
  const { key } = event;
  const isAltGr = event.getModifierState("AltGraph");
  const isSign = key.length === 1 && !/\p{L}/u.test(key);
  if (document.querySelector("dialog[open]") || around(event, "input, textarea, select")) return null;
  if (key === "Enter" && around(event, "button, a, summary")) return null;
  // Many keyboards type signs such as [ with Alt or Shift, which are then no part of the shortcut.
  if (event.altKey && !isSign) return null;
  const control = (event.ctrlKey || event.metaKey) && !isAltGr && !event.altKey ? "Ctrl+" : "";
  return control + (event.shiftKey && !isSign ? "Shift+" : "") + (key.length === 1 ? key.toLowerCase() : key);
}

function keyCap(/** @type {Command} */ { shown, keys: [key] = [] }) {
  const pieces = key?.split("+").map((piece) => SYMBOLS[piece] ?? piece.toUpperCase());
  const label = shown ?? pieces?.join(" ");
  return label ? element("kbd", { "aria-hidden": true }, label) : "";
}

/** Each button that runs a command, with that command. */
export const commandButtons = () =>
  Array.from(document.querySelectorAll("button[data-command]"), (node) => {
    const button = /** @type {HTMLButtonElement} */ (node);
    return { button, command: COMMANDS[button.dataset.command ?? ""] };
  });

/** Fill the list of shortcuts, and put each button's key on it. */
export function showKeys() {
  const listed = Object.entries(COMMANDS).filter(([, command]) => command.label);
  const sections = [...Map.groupBy(listed, ([, command]) => command.section)].map(([title, commands]) => {
    const rows = commands.map(([name, { label }]) =>
      element("button", { class: "quiet", "data-command": name, "data-close": "" }, label),
    );
    return element("section", {}, element("h3", {}, title), ...rows);
  });
  byId("shortcuts").append(...sections);
  for (const { button, command } of commandButtons()) {
    button.append(keyCap(command));
    if (command.label) button.title = command.label;
    if (command.keys) button.setAttribute("aria-keyshortcuts", command.keys.join(" ").replaceAll("Ctrl", "Control"));
  }
}

/** Let the second click of a double click through only if it repeats a command that stays on the same name. */
export function guardDoubleClicks() {
  let first = "";
  const guard = (/** @type {MouseEvent} */ event) => {
    const button = around(event, "button");
    const { command = "", argument } = button?.dataset ?? {};
    const meaning = command && !COMMANDS[command].once ? `${command} ${argument}` : "";
    if (event.detail < 2) first = meaning;
    else if (button && (!meaning || meaning !== first)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", guard, { capture: true });
}
