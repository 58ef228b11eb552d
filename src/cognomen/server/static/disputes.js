// Two annotators' readings side by side.
import { badge, element } from "./dom.js";
import { marked } from "./text.js";
import { wordsOf } from "./words.js";

const CONTEXT = 60;

export class DisputesView {
  #session;
  #cards;
  #shown;

  constructor(root, session) {
    this.#session = session;
    this.#cards = session.disputes.map((dispute) =>
      element(
        "article",
        { class: "card dispute" },
        ...["a", "b"].map((side) => choiceButton(side, "reading", ...reading(session.text, dispute, side))),
        choiceButton("neither", "", "Neither"),
      ),
    );
    this.#cards.forEach((card, index) =>
      card.querySelectorAll("button").forEach((button) => (button.dataset.argument = index)),
    );
    root.replaceChildren(...this.#cards);
  }

  render() {
    const { display, work } = this.#session;
    this.#cards.forEach((card, index) => {
      card.setAttribute("aria-current", index === display.dispute);
      for (const button of card.children) button.setAttribute("aria-pressed", button.value === work.choices[index]);
    });
    if (this.#shown !== display.dispute) this.#cards[display.dispute]?.scrollIntoView({ block: "nearest" });
    this.#shown = display.dispute;
  }
}

const COMMANDS = { a: "takeA", b: "takeB", neither: "takeNeither" };
const choiceButton = (value, style, ...content) =>
  element("button", { class: style, value, "data-command": COMMANDS[value] }, ...content);

function reading(text, dispute, side) {
  const [start, end] = [Math.max(dispute.start - CONTEXT, 0), Math.min(dispute.end + CONTEXT, text.length)];
  // The context begins and ends with whole words.
  const before = start ? text.slice(start, dispute.start).replace(/^\S*\s/, "… ") : text.slice(0, dispute.start);
  const after = end < text.length ? text.slice(dispute.end, end).replace(/\s\S*$/, " …") : text.slice(dispute.end);
  const described = (name) =>
    wordsOf(text, name)
      .map((word) => `${text.slice(word.start, word.end)} (${word.role ?? "no part"})`)
      .join(" ");
  const summary =
    dispute[side].map(described).join("  |  ") || `No name in “${text.slice(dispute.start, dispute.end)}”`;
  return [
    element("small", {}, badge(side.toUpperCase()), summary),
    element("q", {}, before, ...marked(text, dispute.start, dispute.end, dispute[side]), after),
  ];
}
