// From key presses to commands, and the keys as the page shows them.
import { COMMANDS } from "./commands.js";
import { byId, element } from "./dom.js";

const SYMBOLS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Delete: "Del", Enter: "Enter" };

/** The key as commands list it, or null where the browser or a focused control should have it. */
export function keyOf(event) {
  const { key, target } = event;
  const isAltGr = event.getModifierState("AltGraph");
  const isSign = key.length === 1 && !/\p{L}/u.test(key);
  if (target.closest("input, textarea, select, dialog") || (key === "Enter" && target.closest("button, a")))
    return null;
  // Many keyboards type signs such as [ with Alt or Shift, which are then no part of the shortcut.
  if (event.altKey && !isSign) return null;
  const control = (event.ctrlKey || event.metaKey) && !isAltGr && !event.altKey ? "Ctrl+" : "";
  return control + (event.shiftKey && !isSign ? "Shift+" : "") + (key.length === 1 ? key.toLowerCase() : key);
}

function keyCap({ shown, keys: [key] = [] }) {
  const label =
    shown ??
    key
      ?.split("+")
      .map((piece) => SYMBOLS[piece] ?? (piece === "Shift" ? "⇧" : piece.toUpperCase()))
      .join(" ");
  return label && element("kbd", { "aria-hidden": true }, label);
}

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
  for (const button of document.querySelectorAll("[data-command]")) {
    const command = COMMANDS[button.dataset.command];
    button.append(keyCap(command) ?? "");
    if (command.label) button.title = command.label;
    if (command.keys) button.setAttribute("aria-keyshortcuts", command.keys.join(" ").replaceAll("Ctrl", "Control"));
  }
}
