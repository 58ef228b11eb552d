// A document's text, with the words that the server has found in it.
import { firstIndex, offsetsIn } from "./offsets.js";
/** @import { Span, View } from "./types.js" */

/** @typedef {Span & {kind: View["kinds"][number]}} Word */

export class Source {
  #starts;
  #ends;
  #kinds;
  #spellings;

  constructor(/** @type {View} */ { text, words, kinds, spellings }) {
    this.text = text;
    this.offsets = offsetsIn(text);
    const column = (/** @type {number} */ index) => words.filter((_, at) => at % 3 === index);
    this.#starts = column(0).map(this.offsets.fromServer);
    this.#ends = column(1).map(this.offsets.fromServer);
    this.#kinds = column(2).map((index) => kinds[index]);
    this.#spellings = new Map(spellings);
  }

  at(/** @type {Span} */ { start, end }) {
    return this.text.slice(start, end);
  }

  /**
   * The words in a span. One that reaches beyond it is cut off there.
   * @returns {Word[]}
   */
  wordsIn(/** @type {Span} */ { start, end }) {
    const first = firstIndex(this.#ends, (offset) => offset > start);
    const starts = this.#starts.slice(
      first,
      firstIndex(this.#starts, (offset) => offset >= end),
    );
    return starts.map((offset, index) => ({
      start: Math.max(offset, start),
      end: Math.min(this.#ends[first + index], end),
      kind: this.#kinds[first + index],
    }));
  }

  /** A span as exports spell it. */
  spelling(/** @type {Span} */ span) {
    let spelt = this.at(span);
    for (const word of this.#spellings.size ? this.wordsIn(span) : []) {
      spelt = spelt.replace(this.at(word), (printed) => this.#spellings.get(printed) ?? printed);
    }
    return spelt;
  }
}
