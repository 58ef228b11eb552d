// Two readings side by side: two annotators', or two tabs' that changed the same name.
import { badge, element, quoted } from "./dom.js";
import { marked } from "./marks.js";
import { groupName } from "./patches.js";
import { wordsOf } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Session } from "./session.js" */
/** @import { Aspect, Choice, Dispute, Name } from "./types.js" */

const CONTEXT = 60;
const COMMANDS = { a: "takeA", b: "takeB", neither: "takeNeither" };
const CONFLICT_SIDES = { a: "saved first", b: "came later" };

export class DisputesView {
  #root;
  #session;
  /** @type {Dispute[] | null} */
  #built = null;
  #shown = -1;

  constructor(/** @type {HTMLElement} */ root, /** @type {Session} */ session) {
    this.#root = root;
    this.#session = session;
  }

  render() {
    const { display, disputes, work } = this.#session;
    if (this.#built !== disputes) this.#root.replaceChildren(...disputes.map((each, index) => this.#card(each, index)));
    this.#built = disputes;
    for (const [index, card] of [...this.#root.children].entries()) {
      card.setAttribute("aria-current", String(index === display.dispute));
      for (const button of card.querySelectorAll("button")) {
        button.setAttribute("aria-pressed", String(button.value === work.choices[index]));
      }
    }
    if (this.#shown !== display.dispute) this.#root.children[display.dispute]?.scrollIntoView({ block: "nearest" });
    this.#shown = display.dispute;
  }

  #card(/** @type {Dispute} */ dispute, /** @type {number} */ index) {
    const button = (/** @type {Choice} */ value, /** @type {string} */ style, /** @type {Child[]} */ ...content) =>
      element("button", { class: style, value, "data-command": COMMANDS[value], "data-argument": index }, ...content);
    return element(
      "article",
      { class: "card dispute" },
      button("a", "reading", ...reading(this.#session, dispute, "a")),
      button("b", "reading", ...reading(this.#session, dispute, "b")),
      button("neither", "neither", "Neither", element("small", {}, withNeither(dispute))),
    );
  }
}

function reading(/** @type {Session} */ session, /** @type {Dispute} */ dispute, /** @type {"a" | "b"} */ side) {
  const { source } = session;
  const whose = dispute.conflict ? CONFLICT_SIDES[side] : session.annotators[side === "a" ? 0 : 1];
  const label = badge([side.toUpperCase(), whose].filter(Boolean).join(" · "));
  if (dispute.group) {
    const title = dispute.group[side] || "(no name)";
    return [element("small", {}, label, "The study group’s name"), element("q", { dir: "auto" }, title)];
  }
  const bounds = session.boundsAt(dispute.start);
  const [start, end] = [Math.max(dispute.start - CONTEXT, bounds.start), Math.min(dispute.end + CONTEXT, bounds.end)];
  // The context begins and ends with whole words.
  const [before, after] = [source.at({ start, end: dispute.start }), source.at({ start: dispute.end, end })];
  const described = (/** @type {Name} */ name) => {
    const words = wordsOf(source, name).map((word) => `${source.at(word)} (${word.role ?? "no part"})`);
    const reading = dispute.aspects.includes("reading") ? words.join(" ") : source.at(name);
    return [reading, standing(session, name, dispute.aspects)].filter(Boolean).join(": ");
  };
  const summary = dispute[side].map(described).join("  |  ") || `No name in ${quoted(source.at(dispute))}`;
  return [
    element("small", {}, label, "number" in bounds && badge(`Row ${bounds.number}`), summary),
    element(
      "q",
      { dir: "auto" },
      start > bounds.start ? before.replace(/^\S*\s/, "… ") : before,
      ...marked(source.text, dispute, dispute[side]),
      end < bounds.end ? after.replace(/\s\S*$/, " …") : after,
    ),
  ];
}

const withNeither = (/** @type {Dispute} */ { group, conflict, neither }) =>
  group ? "no group name" : !neither.length ? "no name here" : conflict ? "as it was before" : "the name alone";

/** What a reading says about the person, as far as that is disputed. */
function standing(/** @type {Session} */ { work }, /** @type {Name} */ name, /** @type {Aspect[]} */ aspects) {
  const member = name.investigator ? `member of ${groupName(work, name.group) || "the group"}` : "no member";
  const said = {
    reading: "",
    investigator: member,
    group: member,
    role: name.role ?? "no role",
    affiliation: name.affiliation ?? "no affiliation",
  };
  return [...new Set(aspects.map((aspect) => said[aspect]))].filter(Boolean).join(", ");
}
