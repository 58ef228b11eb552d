// Changes within one name. A name is {start, end, parts}; each function returns a new one, or null if it cannot.

const IDEOGRAPH = "[\\p{sc=Han}\\p{sc=Hangul}]";
const LETTER = `(?!${IDEOGRAPH})[\\p{L}\\p{M}]`;
// Hyphens (also at a line's end), apostrophes, detached accents and invisible characters stay inside a word.
const JOINER = "\\.?[-\\u2010\\u2011\\u00ad] ?\\s?\\s?|['’‘\\p{Sk}\\p{Cf}]+";
const WORD = new RegExp(`${IDEOGRAPH}|\\d(?:nd|rd|th)|(?:${LETTER})+(?:(?:${JOINER})(?:${LETTER})+)*\\.?`, "gu");
const SUFFIX = /^(?:[JS]n?r\.?|II|III|IV|\d\w\w)$/;
const INITIALS = /^(?:\p{Lu}\.?-?){1,3}$/u;
const NEXT_ROLE = { first: "middle", middle: "last", last: "suffix", suffix: null, null: "first" };
const REACH = 60;

export const sideOf = (role) => (["first", "middle", "given"].includes(role) ? "given" : role);
const opposite = (side) => (side === "last" ? "given" : "last");
const spelt = (text, { start, end }) => text.slice(start, end);

export const wordsIn = (text, from, to) =>
  Array.from(text.slice(from, to).matchAll(WORD), ({ 0: word, index }) => ({
    start: from + index,
    end: from + index + word.length,
  }));

/** The name's words, each with its role or null. Where given and last run together ("JDoe") each is a word. */
export function wordsOf(text, name) {
  if (!knownWords.has(name)) knownWords.set(name, findWords(text, name));
  return knownWords.get(name);
}

const knownWords = new WeakMap(); // swapping a whole list asks for each name's words several times

function findWords(text, name) {
  const seams = name.parts.filter(
    ([start, , role], i, parts) => i && parts[i - 1][1] === start && sideOf(parts[i - 1][2]) !== sideOf(role),
  );
  const edges = [name.start, ...seams.map(([start]) => start), name.end];
  const words = edges.slice(1).flatMap((end, i) => wordsIn(text, edges[i], end));
  const roleOf = (word) => name.parts.find(([start, end]) => start < word.end && word.start < end)?.[2] ?? null;
  return firstAndMiddle(words.map((word) => ({ ...word, role: roleOf(word) })));
}

/** Divide the words that are merely `given`: the first is the first name. */
function firstAndMiddle(words) {
  const first = words.find((word) => sideOf(word.role) === "given");
  return words.map((word) => (word.role === "given" ? { ...word, role: word === first ? "first" : "middle" } : word));
}

function withWords(text, name, undivided) {
  const words = firstAndMiddle(undivided).filter((word) => word.role);
  const inCapitals = words.every((word) => word.role !== "last" || !/\p{Ll}/u.test(spelt(text, word)));
  const parts = [];
  for (const { start, end, role } of words) {
    const word = text.slice(start, end);
    const previous = parts.at(-1);
    const gap = previous?.[2] === role ? text.slice(previous[1], start) : null;
    const areInitials = inCapitals ? /^(?:[A-Z]{2}|[^\P{Lu}AEIOUY]{3})$/u : /^\p{Lu}{2,3}$/u;
    if (sideOf(role) === "given" && areInitials.test(word)) {
      parts.push(...Array.from(word, (_, i) => [start + i, start + i + 1, i ? "middle" : role]));
    } else if (gap?.trim() === "" && (role !== "middle" || (!gap && !word.endsWith(".")))) {
      previous[1] = end;
    } else {
      parts.push([start, end, role]);
    }
  }
  return { ...name, parts };
}

/** Make the first `count` of the given and last words `leading`, and the rest the other side. */
function divided(text, name, leading, count) {
  let seen = 0;
  const words = wordsOf(text, name).map((word) =>
    isDivisible(word) ? { ...word, role: seen++ < count ? leading : opposite(leading) } : word,
  );
  return withWords(text, name, words);
}

const isDivisible = (word) => word.role && word.role !== "suffix";

/** The side that comes first, how many words it has, and all given and last words. */
function layout(text, name) {
  const words = wordsOf(text, name).filter(isDivisible);
  const leading = sideOf(words[0]?.role);
  const change = words.findIndex((word) => sideOf(word.role) !== leading);
  return { words, leading, count: change < 0 ? words.length : change };
}

/** A plain division, for when the model has none: "Doe, Jane" by its comma, else the last word is the last name. */
export function guessed(text, start, end) {
  const words = wordsIn(text, start, end);
  if (!words.length) return null;
  const comma = text.slice(start, end).indexOf(",");
  const isLast = (word) => (comma < 0 ? word === words.at(-1) : word.start < start + comma);
  return withWords(
    text,
    { start, end },
    words.map((word) => ({ ...word, role: isLast(word) ? "last" : "given" })),
  );
}

export function moveBoundary(text, name, step) {
  const { words, leading, count } = layout(text, name);
  if (!words.length) return name.parts.length ? null : { ...name, ...guessed(text, name.start, name.end) };
  if (count === words.length) {
    return step > 0 ? divided(text, name, opposite(leading), 1) : divided(text, name, leading, count - 1);
  }
  return count + step > 0 && count + step < words.length ? divided(text, name, leading, count + step) : null;
}

/** Put the last name at the other end. It keeps its length, unless a comma, particle or initial shows the seam. */
export function swapOrder(text, name) {
  const { words, leading, count } = layout(text, name);
  if (!words.length) return null;
  const isSeam =
    count === words.length ||
    text.slice(words[count - 1].end, words[count].start).includes(",") ||
    [words[0], words[count]].some((word) => /^\p{Ll}/u.test(spelt(text, word)));
  return divided(text, name, opposite(leading), isSeam ? count : words.length - count);
}

/** How a name is printed, for telling which others share its order; null if it has one side only. */
export function styleOf(text, name) {
  const { words, leading, count } = layout(text, name);
  if (count === words.length) return null;
  const hasInitials = words.some(
    (word) => sideOf(word.role) === "given" && INITIALS.test(spelt(text, word)) && !/\p{L}{3}/u.test(spelt(text, word)),
  );
  const isEvident = hasInitials || text.slice(words[0].start, words.at(-1).end).includes(",");
  return `${leading} ${isEvident}`;
}

export function cycleRole(text, name, index) {
  const words = wordsOf(text, name);
  if (!words[index]) return null;
  return withWords(text, name, words.with(index, { ...words[index], role: NEXT_ROLE[words[index].role] }));
}

/** Take in the neighbouring word at the name's "start" or "end". */
export function extend(text, name, edge) {
  const words = wordsOf(text, name);
  const atEnd = edge === "end";
  const near = atEnd
    ? wordsIn(text, name.end, name.end + REACH)[0]
    : wordsIn(text, Math.max(name.start - REACH, 0), name.start).at(-1);
  if (!near) return null;
  const word = { ...near, end: trimmedEnd(text, near) };
  const neighbour = words.filter(isDivisible).at(atEnd ? -1 : 0);
  word.role = atEnd && SUFFIX.test(spelt(text, word)) ? "suffix" : sideOf(neighbour?.role ?? "last");
  const kept = words.map((other) => ({ ...other, role: word.role === "given" ? sideOf(other.role) : other.role }));
  return withWords(text, { ...name, [edge]: word[edge] }, atEnd ? [...kept, word] : [word, ...kept]);
}

/** Drop the word at the name's "start" or "end". What is left gets a last name if that was the word. */
export function shrink(text, name, edge) {
  const atEnd = edge === "end";
  let words = atEnd ? wordsOf(text, name).slice(0, -1) : wordsOf(text, name).slice(1);
  if (!words.length) return null;
  const outer = atEnd ? words.length - 1 : 0;
  if (!words.some((word) => word.role === "last")) words = words.with(outer, { ...words[outer], role: "last" });
  if (!words.some((word) => word.role === "first")) words = words.map((word) => ({ ...word, role: sideOf(word.role) }));
  return withWords(text, { ...name, [edge]: words[outer][edge] }, words);
}

/** The ranges either side of the gap before word `index`, without an "and" that joined them. */
export function halves(text, name, index) {
  const words = wordsOf(text, name);
  const [left, right] = [words.slice(0, index), words.slice(index)];
  if (left.length > 1 && spelt(text, left.at(-1)) === "and") left.pop();
  if (right.length > 1 && spelt(text, right[0]) === "and") right.shift();
  return [left, right].map((side) => [side[0].start, trimmedEnd(text, side.at(-1))]);
}

/** The word before which a name most likely needs cutting: after punctuation if that is near the middle. */
export function likelyCut(text, name) {
  const words = wordsOf(text, name);
  const cost = (i) =>
    Math.abs(i - words.length / 2) - (/[^ ]/.test(text.slice(words[i - 1].end, words[i].start)) ? 1.25 : 0);
  return (
    words
      .map((_, i) => i)
      .slice(1)
      .sort((a, b) => cost(a) - cost(b))[0] ?? null
  );
}

/** A rough selection as whole words, or null. One that ends where the case changes ("DoeProfessor") is taken as meant. */
export function tidied(text, start, end) {
  const cutsWord = (at) => at > 0 && /^[\p{Lu}\p{Ll}\p{M}][\p{Ll}\p{M}]$/u.test(text.slice(at - 1, at + 1));
  while (cutsWord(start)) start--;
  while (cutsWord(end)) end++;
  const words = wordsIn(text, start, end);
  return words.length ? [words[0].start, trimmedEnd(text, words.at(-1))] : null;
}

/** Where a word ends without a dot that merely closes the sentence. */
function trimmedEnd(text, word) {
  const source = spelt(text, word);
  return source.endsWith(".") && !INITIALS.test(source) && !SUFFIX.test(source) ? word.end - 1 : word.end;
}
