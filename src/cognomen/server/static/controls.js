// From what the user does on the review screen to commands: keys, clicks, fields and the selection of text.
import { COMMANDS } from "./commands.js";
import { around, byId, input, isTyping } from "./dom.js";
import { keyOf } from "./keys.js";

/** @import { Review } from "./review.js" */

const FIELDS = { group: "setGroup", role: "setRole", affiliation: "setAffiliation" };

/** Listen until `signal` is aborted. */
export function listen(/** @type {Review} */ screen, /** @type {AbortSignal} */ signal) {
  /** @type {<Type extends keyof DocumentEventMap>(target: EventTarget, type: Type, listener: (event: DocumentEventMap[Type]) => unknown) => void} */
  const on = (target, type, listener) =>
    target.addEventListener(type, /** @type {EventListener} */ (listener), { signal });

  on(document, "keydown", (event) => {
    const key = keyOf(event);
    const bound = Object.values(COMMANDS).filter(({ keys }) => key && keys?.includes(key));
    if (!bound.length || !byId("busy").hidden) return;
    event.preventDefault();
    screen.hold(false);
    const wanted = bound.filter(({ once }) => !(once && event.repeat));
    screen.run(wanted, /^\d$/.test(event.key) ? Number(event.key) - 1 : undefined);
  });

  // What lies under a pressed button must stay there until the click, so the screen is not redrawn meanwhile.
  on(document, "pointerdown", (event) => event.button === 0 && screen.hold(true));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    on(document, type, () => setTimeout(() => screen.hold(false)));
  }
  addEventListener("beforeunload", () => screen.focus(), { signal }); // which ends any typing in a field
  on(document, "selectionchange", () => screen.followSelection());

  // A clicked button takes neither the selection nor the focus, so Enter still accepts afterwards.
  on(document, "mousedown", (event) => {
    const isRun = event.shiftKey && around(event, ".piece .name");
    if (!around(event, "[data-command], .messages button") && !isRun) return;
    event.preventDefault();
    if (isTyping()) screen.focus();
  });
  on(document, "click", (event) => {
    const { command, argument, row, start } = around(event, "[data-command], [data-row], .piece .name")?.dataset ?? {};
    const isDrag = around(event, ".piece") && !event.shiftKey && !getSelection()?.isCollapsed;
    if (command) screen.run([COMMANDS[command]], argument && Number(argument));
    else if (start && !isDrag) screen.run([event.shiftKey ? COMMANDS.pickUpTo : COMMANDS.pick], Number(start));
    else if (row && !isDrag) screen.run([COMMANDS.pickRow], Number(row));
  });

  for (const [id, command] of Object.entries(FIELDS)) {
    const field = input(id);
    for (const type of /** @type {const} */ (["focus", "click"]))
      on(field, type, () => field.matches(".mixed") && field.value === field.defaultValue && field.select());
    on(field, "blur", () => {
      if (field.value !== field.defaultValue) screen.run([COMMANDS[command]], field.value.trim());
      field.defaultValue = field.value;
    });
  }
  for (const id of ["search", "comment", ...Object.keys(FIELDS)]) {
    on(byId(id), "keydown", (event) => {
      const { key, shiftKey, isComposing } = event;
      if (isComposing || !(key === "Escape" || (key === "Enter" && id !== "comment"))) return;
      event.preventDefault();
      if (key === "Escape" && id in FIELDS) input(id).value = input(id).defaultValue;
      screen.focus();
      if (key === "Enter" && id === "search") screen.run([COMMANDS.find], shiftKey ? -1 : 1);
    });
  }
}
