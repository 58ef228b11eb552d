// Selecting text by typing it.
import { input, quoted } from "./dom.js";
/** @import { Session } from "./session.js" */
/** @import { Span } from "./types.js" */

export class Search {
  #session;
  /** @type {Span | null} */
  #found = null;
  #count = 0;

  constructor(/** @type {Session} */ session) {
    this.#session = session;
    input("search").value = "";
  }

  /** Whether one of several places is selected, so that Enter goes on to the next. */
  get hasMore() {
    return this.#count > 1 && this.#found === this.#session.range && !this.#session.display.cut;
  }

  start() {
    input("search").focus();
    input("search").select();
  }

  /** Select the next place, or with -1 the one before, that reads like the query, and say which it is. */
  step(/** @type {number} */ step) {
    const query = input("search").value.trim();
    if (!query) return;
    const pattern = query.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
    const matches = [...this.#session.source.text.matchAll(new RegExp(pattern, "giu"))];
    const from = this.#found?.start ?? -1;
    const match =
      step < 0
        ? (matches.findLast(({ index }) => index < from) ?? matches.at(-1))
        : (matches.find(({ index }) => index > from) ?? matches.at(0));
    this.#count = matches.length;
    if (!match) {
      this.#session.select(null); // or the next key would hit a name that the user is not looking at
      return `${quoted(query)} is not in the text.`;
    }
    this.#session.selectRange({ start: match.index, end: match.index + match[0].length });
    this.#found = this.#session.range;
    const hints = [this.#count > 1 && "Enter goes to the next.", !this.#session.current && "A adds it as a name."];
    return [`Place ${matches.indexOf(match) + 1} of ${this.#count} is selected.`, ...hints].filter(Boolean).join(" ");
  }
}
