// Selecting text by typing it. In a spreadsheet, a match in another column selects its row.
import { input, quoted } from "./dom.js";
import { overlapping } from "./offsets.js";
import { SheetSession } from "./sheet-session.js";
/** @import { Session } from "./session.js" */
/** @import { Span } from "./types.js" */

export class Search {
  #session;
  /** @type {Span | null} */
  #found = null;
  /** @type {unknown[]} The selection and the work, as the last step left them. */
  #left = [];
  #count = 0;

  constructor(/** @type {Session} */ session) {
    this.#session = session;
    input("search").value = "";
  }

  /** Whether one of several places is selected, so that Enter goes on to the next. */
  get hasMore() {
    return (
      this.#count > 1 &&
      this.#state().every((value, index) => value === this.#left[index]) &&
      !this.#session.display.cut
    );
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
    const session = this.#session;
    const inText = Array.from(session.source.text.matchAll(new RegExp(pattern, "giu")), ({ index, 0: text }) => ({
      start: index,
      end: index + text.length,
    }));
    const matches = [...inText, ...this.#rowsWith(new RegExp(pattern, "iu"), inText)].sort((a, b) => a.start - b.start);
    const from = this.#found?.start ?? -1;
    const match =
      step < 0
        ? (matches.findLast(({ start }) => start < from) ?? matches.at(-1))
        : (matches.find(({ start }) => start > from) ?? matches.at(0));
    this.#count = matches.length;
    if (!match) {
      session.select(null); // or the next key would hit a name that the user is not looking at
      return `${quoted(query)} is not in the ${session instanceof SheetSession ? "table" : "text"}.`;
    }
    const isRow = "number" in match;
    if (isRow) session.selectAt(match.start);
    else session.selectRange(match);
    [this.#found, this.#left] = [match, this.#state()];
    const hints = [this.#count > 1 && "Enter goes to the next.", !isRow && !session.current && "A adds it as a name."];
    const place = `Place ${matches.indexOf(match) + 1} of ${this.#count} is ${isRow ? "in another column of this row" : "selected"}.`;
    return [place, ...hints].filter(Boolean).join(" ");
  }

  /** The rows that match in another column, but not in that of the names. */
  #rowsWith(/** @type {RegExp} */ pattern, /** @type {Span[]} */ inText) {
    const rows = this.#session instanceof SheetSession ? this.#session.order : [];
    return rows.filter((row) => row.cells.some((cell) => pattern.test(cell)) && !overlapping(inText, row).length);
  }

  #state() {
    const { range, focus, work } = this.#session;
    return [range, focus, range ?? work];
  }
}
