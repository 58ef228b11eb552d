// Changes within one name, as roles for its words. Each function returns a new name, or null if it cannot.
/** @import { Source, Word } from "./source.js" */
/** @import { Name, Role, Span } from "./types.js" */

/** @typedef {Word & {role: Role | null}} NameWord */
/** @typedef {"start" | "end"} Edge */

/** @type {(Role | null)[]} */
const ROLE_CYCLE = ["first", "middle", "last", "suffix", null];
const REACH = 60;

export const sideOf = (/** @type {Role | null} */ role) => (role === "first" || role === "middle" ? "given" : role);
const opposite = (/** @type {Role | null} */ side) => (side === "last" ? "given" : "last");
const isDivisible = (/** @type {NameWord} */ { role }) => role !== null && role !== "suffix";

/** @type {WeakMap<Name, NameWord[]>} */
const knownWords = new WeakMap(); // swapping a whole list asks for each name's words several times

/** The name's words, each with its role or null. Where given and last run together ("JDoe") each is a word. */
export function wordsOf(/** @type {Source} */ source, /** @type {Name} */ name) {
  const words = knownWords.get(name) ?? findWords(source, name);
  knownWords.set(name, words);
  return words;
}

function findWords(/** @type {Source} */ source, /** @type {Name} */ name) {
  const seams = name.parts.filter(
    ([start, , role], i, parts) => i && parts[i - 1][1] === start && sideOf(parts[i - 1][2]) !== sideOf(role),
  );
  const edges = [name.start, ...seams.map(([start]) => start), name.end];
  const words = edges.slice(1).flatMap((end, i) => source.wordsIn({ start: edges[i], end }));
  const roleOf = (/** @type {Word} */ word) =>
    name.parts.find(([start, end]) => start < word.end && word.start < end)?.[2] ?? null;
  return firstAndMiddle(words.map((word) => ({ ...word, role: roleOf(word) })));
}

/**
 * Divide the words that are merely `given`: the first is the first name.
 * @returns {NameWord[]}
 */
function firstAndMiddle(/** @type {NameWord[]} */ words) {
  const first = words.find((word) => sideOf(word.role) === "given");
  return words.map((word) => (word.role === "given" ? { ...word, role: word === first ? "first" : "middle" } : word));
}

/** @returns {Name} */
function withWords(/** @type {Omit<Name, "parts">} */ name, /** @type {NameWord[]} */ words) {
  /** @type {Name["parts"]} */
  const parts = [];
  for (const { start, end, role } of firstAndMiddle(words)) if (role) parts.push([start, end, role]);
  return { ...name, parts, by_word: true };
}

/** Make the first `count` of the given and last words `leading`, and the rest the other side. */
function divided(
  /** @type {Source} */ source,
  /** @type {Name} */ name,
  /** @type {Role | null} */ leading,
  /** @type {number} */ count,
) {
  let seen = 0;
  const words = wordsOf(source, name).map((word) =>
    isDivisible(word) ? { ...word, role: seen++ < count ? leading : opposite(leading) } : word,
  );
  return withWords(name, words);
}

/** The side that comes first, how many words it has, and all given and last words. */
function layout(/** @type {Source} */ source, /** @type {Name} */ name) {
  const words = wordsOf(source, name).filter(isDivisible);
  const leading = sideOf(words[0]?.role ?? null);
  const change = words.findIndex((word) => sideOf(word.role) !== leading);
  return { words, leading, count: change < 0 ? words.length : change };
}

const hasCommaBefore = (/** @type {Source} */ source, /** @type {Word[]} */ words, /** @type {number} */ index) =>
  source.at({ start: words[index - 1].end, end: words[index].start }).includes(",");

/** A particle goes with the word after it, as long as a given name is left: "De Roeburn" in "De Roeburn Ida". */
export function withParticles(/** @type {Source} */ source, /** @type {Name} */ name) {
  const { words, leading, count } = layout(source, name);
  const isStranded = (/** @type {number} */ seam) =>
    words[seam - 1].kind === "particle" && !hasCommaBefore(source, words, seam);
  let seam = count;
  if (leading === "last") while (seam < words.length - 1 && isStranded(seam)) seam++;
  else while (seam > 1 && seam < words.length && isStranded(seam)) seam--;
  return seam === count ? name : divided(source, name, leading, seam);
}

/** A plain division, for when the model has none: "Doe, Jane" by its comma, else the last word is the last name. */
export function guessed(/** @type {Source} */ source, /** @type {Span} */ { start, end }) {
  const words = source.wordsIn({ start, end });
  const comma = source.at({ start, end }).indexOf(",");
  const isLast = (/** @type {Word} */ word) => (comma < 0 ? word === words.at(-1) : word.start < start + comma);
  /** @type {NameWord[]} */
  const roles = words.map((word) => ({ ...word, role: isLast(word) ? "last" : "given" }));
  return withParticles(source, withWords({ start, end }, roles));
}

export function moveBoundary(/** @type {Source} */ source, /** @type {Name} */ name, /** @type {number} */ step) {
  const { words, leading, count } = layout(source, name);
  if (!words.length) return name.parts.length ? null : { ...name, ...guessed(source, name) };
  if (count === words.length) {
    return step > 0 ? divided(source, name, opposite(leading), 1) : divided(source, name, leading, count - 1);
  }
  return count + step > 0 && count + step < words.length ? divided(source, name, leading, count + step) : null;
}

/** Put the last name at the other end. It keeps its length, unless a comma or a particle shows the seam. */
export function swapOrder(/** @type {Source} */ source, /** @type {Name} */ name) {
  const { words, leading, count } = layout(source, name);
  if (!words.length) return null;
  const isSeam =
    count === words.length ||
    hasCommaBefore(source, words, count) ||
    [words[0], words[count]].some((word) => /^\p{Ll}/u.test(source.at(word)));
  return withParticles(source, divided(source, name, opposite(leading), isSeam ? count : words.length - count));
}

/** How a name is printed, for telling which others share its order; null if it has one side only. */
export function styleOf(/** @type {Source} */ source, /** @type {Name} */ name) {
  const { words, leading, count } = layout(source, name);
  if (count === words.length) return null;
  const hasInitials = words.some((word) => sideOf(word.role) === "given" && word.kind === "initials");
  return `${leading} ${hasInitials || words.some((_, index) => index && hasCommaBefore(source, words, index))}`;
}

export function cycleRole(/** @type {Source} */ source, /** @type {Name} */ name, /** @type {number} */ index) {
  const words = wordsOf(source, name);
  if (!words[index]) return null;
  const role = ROLE_CYCLE[(ROLE_CYCLE.indexOf(words[index].role) + 1) % ROLE_CYCLE.length];
  return withWords(name, words.with(index, { ...words[index], role }));
}

/** Take in the neighbouring word at one of the name's edges. */
export function extend(/** @type {Source} */ source, /** @type {Name} */ name, /** @type {Edge} */ edge) {
  const words = wordsOf(source, name);
  const atEnd = edge === "end";
  const beyond = atEnd ? { start: name.end, end: name.end + REACH } : { start: name.start - REACH, end: name.start };
  const near = source
    .wordsIn(beyond)
    .filter((word) => source.at(word) !== ".")
    .at(atEnd ? 0 : -1);
  if (!near) return null;
  const neighbour = words.filter(isDivisible).at(atEnd ? -1 : 0);
  const role = atEnd && near.kind === "suffix" ? "suffix" : sideOf(neighbour?.role ?? "last");
  const kept = role === "given" ? words.map((word) => ({ ...word, role: sideOf(word.role) })) : words;
  return withWords(
    { ...name, [edge]: near[edge] },
    atEnd ? [...kept, { ...near, role }] : [{ ...near, role }, ...kept],
  );
}

/** Drop the word at one of the name's edges. What is left gets a last name if that was the word. */
export function shrink(/** @type {Source} */ source, /** @type {Name} */ name, /** @type {Edge} */ edge) {
  const atEnd = edge === "end";
  let words = atEnd ? wordsOf(source, name).slice(0, -1) : wordsOf(source, name).slice(1);
  if (!words.length) return null;
  const outer = atEnd ? words.length - 1 : 0;
  if (!words.some((word) => word.role === "last")) words = words.with(outer, { ...words[outer], role: "last" });
  if (!words.some((word) => word.role === "first")) words = words.map((word) => ({ ...word, role: sideOf(word.role) }));
  return withWords({ ...name, [edge]: words[outer][edge] }, words);
}

/** The spans either side of the gap before word `index`, without an "and" that joined them. */
export function halves(/** @type {Source} */ source, /** @type {Name} */ name, /** @type {number} */ index) {
  const words = wordsOf(source, name);
  const [left, right] = [words.slice(0, index), words.slice(index)];
  if (left.length > 1 && source.at(words[index - 1]) === "and") left.pop();
  if (right.length > 1 && source.at(words[index]) === "and") right.shift();
  return [left, right].map((side) => ({ start: side[0].start, end: side[side.length - 1].end }));
}

/** The word before which a name most likely needs cutting: after punctuation if that is near the middle. */
export function likelyCut(/** @type {Source} */ source, /** @type {Name} */ name) {
  const words = wordsOf(source, name);
  const isPunctuated = (/** @type {number} */ i) =>
    /[^ ]/.test(source.at({ start: words[i - 1].end, end: words[i].start }));
  const cost = (/** @type {number} */ i) => Math.abs(i - words.length / 2) - (isPunctuated(i) ? 1.25 : 0);
  return [...words.keys()].slice(1).sort((a, b) => cost(a) - cost(b))[0];
}

/** A rough selection as whole words, or null. One that ends where the case changes ("DoeProfessor") is taken as meant. */
export function tidied(/** @type {Source} */ source, /** @type {Span} */ { start, end }) {
  const cutsWord = (/** @type {number} */ at) =>
    at > 0 && /^[\p{Lu}\p{Ll}\p{M}][\p{Ll}\p{M}]$/u.test(source.text.slice(at - 1, at + 1));
  while (cutsWord(start)) start--;
  while (cutsWord(end)) end++;
  const words = source.wordsIn({ start, end }).filter((word) => source.at(word) !== ".");
  return words.length ? { start: words[0].start, end: words[words.length - 1].end } : null;
}
