// Changes to a document's names, which are ordered and disjoint. Nothing is changed in place.
import { firstIndex, holds, moved, overlapping } from "./offsets.js";

/** @import { Ends, Name, Span, Work } from "./types.js" */

/** @typedef {Span & {names: Name[]}} Replacement The names that take the place of whatever overlaps a span. */

const WORD_BEFORE = /[\p{L}\p{M}][-'’]?$/u;
const WORD_AFTER = /^(?:-|['’](?!s\b))?[\p{L}\p{M}]/u;

/**
 * The name as a person has decided it.
 * @returns {Name}
 */
export const checked = (/** @type {Name} */ { suggested, ...name }) => ({
  investigator: false,
  ...name,
  accepted: true,
});

/** Where a name lies and how it is divided, without what is known about the person. */
export const readingOf = (/** @type {Name} */ { start, end, parts, by_word }) => ({ start, end, parts, by_word });

export const spanOf = (/** @type {Ends} */ [start, end]) => ({ start, end });

/** Apply replacements, which are ordered and disjoint too, in one pass. */
export function spliced(/** @type {Name[]} */ names, /** @type {Replacement[]} */ replacements) {
  /** @type {Name[]} */
  const result = [];
  let at = 0;
  for (const replacement of replacements) {
    const first = firstIndex(names, (name) => name.end > replacement.start);
    while (at < first) result.push(names[at++]);
    result.push(...replacement.names);
    at = firstIndex(names, (name) => name.start >= replacement.end);
  }
  return result.concat(names.slice(at));
}

/**
 * Apply replacements to the work. An emptied span is remembered, so that it is not suggested again.
 * @returns {Work}
 */
export function replaced(/** @type {Work} */ work, /** @type {Replacement[]} */ replacements) {
  const dismissed = work.dismissed.filter((ends) => !overlapping(replacements, spanOf(ends)).length);
  for (const { start, end, names } of replacements) if (!names.length) dismissed.push([start, end]);
  return { ...work, names: spliced(work.names, replacements), dismissed };
}

/** Put what `change` makes of each of some names, or suggestions, in its place. */
export const revised = (
  /** @type {Work} */ work,
  /** @type {Name[]} */ names,
  /** @type {(name: Name) => Name} */ change,
) =>
  replaced(
    work,
    names.map((name) => ({ start: name.start, end: name.end, names: [change(name)] })),
  );

/**
 * The other places that read like the span, as whole words and not as a piece of a longer name.
 * Places that are already checked, and labelled alike, are left out. `items` may hold suggestions too.
 */
export function twins(/** @type {string} */ text, /** @type {Name[]} */ items, /** @type {Span} */ span) {
  const source = text.slice(span.start, span.end);
  const reading = (/** @type {Span} */ place) =>
    overlapping(items, place)
      .map((name) => moved(name, (offset) => offset - place.start))
      .map(({ start, end, parts }) => [start, end, parts])
      .join();
  const wanted = reading(span);
  const found = [];
  for (let start = text.indexOf(source); start >= 0; start = text.indexOf(source, start + source.length)) {
    const place = { start, end: start + source.length };
    const isApart = place.end <= span.start || span.end <= start;
    const isWhole =
      !WORD_BEFORE.test(text.slice(Math.max(start - 2, 0), start)) &&
      !WORD_AFTER.test(text.slice(place.end, place.end + 3));
    const there = overlapping(items, place);
    const isPiece = there.some((name) => !name.suggested && !holds(place, name));
    const isDone = there.every((name) => name.accepted) && reading(place) === wanted;
    if (isApart && isWhole && !isPiece && !isDone) found.push(place);
  }
  return found;
}

/** Label the places as the span is labelled. Each keeps what depends on its place, such as its affiliation. */
export function copied(/** @type {Work} */ work, /** @type {Span} */ span, /** @type {Span[]} */ places) {
  const pattern = overlapping(work.names, span);
  const copies = places.map((place) => {
    const [former] = overlapping(work.names, place);
    const names = pattern.map((name) => moved(name, (offset) => offset + place.start - span.start));
    return { ...place, names: names.map((name) => checked({ ...former, ...readingOf(name) })) };
  });
  return replaced(revised(work, pattern, checked), copies);
}
