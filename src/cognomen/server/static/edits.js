// Changes to a document's names, which are ordered and disjoint. Nothing is changed in place, so undo keeps old lists.
import { firstIndex, moved } from "./offsets.js";
import { styleOf, swapOrder } from "./words.js";

const BLANK = { confidence: null, group: null, investigator: false, extra: null };
const WORD_BEFORE = /[\p{L}\p{M}][-'’]?$/u;
const WORD_AFTER = /^(?:-|['’](?!s\b))?[\p{L}\p{M}]/u;

function bounds(names, start, end) {
  return [firstIndex(names, (name) => name.end > start), firstIndex(names, (name) => name.start >= end)];
}

export const overlapping = (names, start, end) => names.slice(...bounds(names, start, end));

/** The name as a person has decided it. */
export const checked = ({ suggested, ...name }) => ({ ...BLANK, ...name, accepted: true });

/** Put `names` in place of whatever overlaps the range. An emptied range is remembered, so it is not suggested again. */
export function replaced(work, start, end, names) {
  const [low, high] = bounds(work.names, start, end);
  const dismissed = work.dismissed.filter(([from, to]) => to <= start || end <= from);
  return {
    ...work,
    names: [...work.names.slice(0, low), ...names, ...work.names.slice(high)],
    dismissed: names.length ? dismissed : [...dismissed, [start, end]],
  };
}

/**
 * The starts of the other places that read like the range, as whole words and not as a piece of a longer name.
 * Places that are already checked, and labelled alike, are left out. `items` may hold suggestions too.
 */
export function twins(text, items, start, end) {
  const source = text.slice(start, end);
  const reading = (names, origin) =>
    JSON.stringify(
      names.map((name) => moved({ start: name.start, end: name.end, parts: name.parts }, (offset) => offset - origin)),
    );
  const wanted = reading(overlapping(items, start, end), start);
  const found = [];
  for (let at = text.indexOf(source); at >= 0; at = text.indexOf(source, at + source.length)) {
    const to = at + source.length;
    const isApart = to <= start || end <= at;
    const isWhole = !WORD_BEFORE.test(text.slice(Math.max(at - 2, 0), at)) && !WORD_AFTER.test(text.slice(to, to + 3));
    const there = overlapping(items, at, to);
    const isPiece = there.some((name) => !name.suggested && (name.start < at || to < name.end));
    const isDone = there.every((name) => name.accepted) && reading(there, at) === wanted;
    if (isApart && isWhole && !isPiece && !isDone) found.push(at);
  }
  return found;
}

/** Label the places as the range is labelled. Each keeps what depends on its place, such as its group. */
export function copied(work, start, end, places) {
  const pattern = overlapping(work.names, start, end);
  const own = pattern.length ? replaced(work, start, end, pattern.map(checked)) : work;
  return places.reduce((result, at) => {
    const [former] = overlapping(result.names, at, at + end - start);
    const copies = pattern.map((name) => {
      const copy = moved(name, (offset) => offset + at - start);
      return checked({ ...former, start: copy.start, end: copy.end, parts: copy.parts });
    });
    return replaced(result, at, at + end - start, copies);
  }, own);
}

/** Swap the candidates that are printed like `model`. So "Okabe HT", whose order is evident, stays among "Li Wei"s. */
export function swappedLike(text, work, candidates, model) {
  const style = styleOf(text, model);
  const chosen = new Set(candidates.filter((name) => style && !name.suggested && styleOf(text, name) === style));
  return [{ ...work, names: work.names.map((name) => (chosen.has(name) ? swapOrder(text, name) : name)) }, chosen.size];
}
