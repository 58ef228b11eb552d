// The selected name, word by word.
import { repeatable } from "./corrections.js";
import { badge, byId, counted, element } from "./dom.js";
import { verdict } from "./table.js";
import { wordsOf } from "./words.js";

const hint = (text) => element("span", { class: "muted" }, text);

export function renderInspector(session, { hasOtherDoubts }) {
  const { current, display, doubts } = session;
  byId("verdict").replaceChildren(...headline(session));
  byId("queue").textContent = doubts.length ? `${counted(doubts.length, "doubt")} left` : "No doubts left";
  byId("queue").hidden = Boolean(display.cut);
  byId("next-doubts").hidden = Boolean(display.cut) || doubts.length > 0 || !hasOtherDoubts;
  byId("words").replaceChildren(
    ...(current
      ? wordButtons(session)
      : [element("p", { class: "muted" }, "Click a name, or select text and press A.")]),
  );
  byId("accept-label").textContent = display.cut ? "Split" : current?.suggested ? "Add" : "Accept";
  byId("remove-label").textContent = current?.suggested ? "Dismiss" : "Delete";
  const repeat = repeatable(session);
  byId("everywhere-label").textContent = repeat
    ? `Apply to ${repeat.places.length} more “${session.text.slice(...repeat.range)}”`
    : "Apply to identical strings";
  byId("group-field").hidden = !display.investigatorsOnly;
  byId("group").disabled = !current?.investigator || Boolean(current.suggested);
  if (document.activeElement !== byId("group")) byId("group").value = (current?.investigator && current.group) || "";
  announce(session);
}

function headline(session) {
  const { current, display, rows } = session;
  if (!current) return [badge("Nothing selected")];
  if (display.cut) return [badge("Split where?", "warn"), hint("← → move the cut, Enter splits, Esc cancels")];
  const row = rows.find((mentions) => mentions.includes(current)) ?? [];
  const place = row.filter((item) => item.start <= current.start).length;
  const note = current.suggested
    ? "The model nearly took this for a name"
    : row.length > 1
      ? `Mention ${place} of ${row.length}`
      : "";
  return [verdict(session, current), hint(note)];
}

function wordButtons({ current, display, text }) {
  const words = wordsOf(text, current).flatMap(({ start, end, role }, index) => {
    const word = text.slice(start, end);
    const cut = {
      class: "cut quiet",
      "data-command": "split",
      "data-argument": index,
      "aria-pressed": index === display.cut,
    };
    const chip = {
      class: `word ${role ?? "none"}`,
      "data-command": "role",
      "data-argument": index,
      title: "Change this word’s role",
    };
    const caption = element(
      "small",
      {},
      index < 9 && element("kbd", { "aria-hidden": true }, String(index + 1)),
      role ?? "no part",
    );
    return [
      index > 0 && element("button", { ...cut, title: "Split here", "aria-label": `Split before ${word}` }),
      element("button", chip, element("b", {}, word), caption),
    ];
  });
  return [resizer("Start", "before", "first"), ...words.filter(Boolean), resizer("End", "after", "last")];
}

function resizer(edge, neighbour, own) {
  const button = (command, sign, label) =>
    element("button", { class: "quiet", "data-command": command + edge, title: label, "aria-label": label }, sign);
  return element(
    "span",
    { class: "resize" },
    button("extend", "+", `Take in the word ${neighbour}`),
    button("shrink", "−", `Drop the ${own} word`),
  );
}

function announce(session) {
  const person = session.current && session.person(session.current);
  const spoken = person
    ? `${person.undivided || `Given ${person.given || "none"}, last ${person.last || "none"}`}. ${byId("verdict").firstChild.textContent}`
    : "";
  if (byId("announcer").textContent !== spoken) byId("announcer").textContent = spoken;
}
