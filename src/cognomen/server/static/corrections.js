// What a reviewer does to the selected names. A string that comes back tells them what was done, or why nothing was.
import { request } from "./api.js";
import { withAspects } from "./aspects.js";
import { counted, quoted } from "./dom.js";
import { isAboutReading, settling } from "./doubts.js";
import { checked, copied, readingOf, replaced, revised, twins } from "./edits.js";
import { likeNeighbours } from "./members.js";
import { extent, holds, moved, offsetsIn, overlapping } from "./offsets.js";
import { SheetSession } from "./sheet-session.js";
import { TextSession } from "./text-session.js";
import { guessed, halves, likelyCut, styleOf, swapOrder, tidied, withParticles, wordsOf } from "./words.js";

/** @import { AnySession } from "./commands.js" */
/** @import { Source } from "./source.js" */
/** @import { Choice, Name, Span } from "./types.js" */

const LONGEST_NAME = 200;
const LONGEST_SELECTION = 5000;
const WIDEST_GAP = 30;
const PATIENCE_MS = 2000; // keys that are pressed meanwhile wait
const GUESSED = " The model did not answer, so check the division.";

/** "“Jane Doe”", or "3 names". */
const named = (/** @type {AnySession} */ { source }, /** @type {Span[]} */ names) =>
  names.length === 1 ? quoted(source.at(names[0])) : counted(names.length, "name");

/** Put `names` in place of the span and of all that it touches, and select the first. */
function fix(/** @type {AnySession} */ session, /** @type {Span} */ span, /** @type {Name[]} */ names) {
  const whole = extent([span, ...names, ...overlapping(session.work.names, span)]);
  const work = replaced(session.work, [{ ...whole, names: names.map(checked) }]);
  session.commit(work, { focus: (names[0] ?? span).start, fix: whole });
}

/**
 * Ask the model about a span: `one` is the whole as a name, without titles, and `several` are the names in it if there
 * is more than one. If the model cannot be asked, `one` is a plain guess, and the `remark` says so.
 */
async function namesIn(/** @type {Source} */ source, /** @type {Span} */ span, /** @type {boolean} */ isOnline) {
  const text = source.at(span);
  /** @type {{one: Name | null, several: Name[]} | null} */
  const answer = isOnline ? await request("POST", "page/names", { text }, PATIENCE_MS).catch(() => null) : null;
  const { fromServer } = offsetsIn(text);
  const placed = (/** @type {Name} */ name) => {
    const shifted = moved(name, (offset) => span.start + fromServer(offset));
    return readingOf(withParticles(source, shifted));
  };
  return {
    one: answer?.one ? placed(answer.one) : guessed(source, span),
    several: answer?.several.map(placed) ?? [],
    remark: answer ? "" : GUESSED,
  };
}

/** Accept the selected names or, in a table, the row. A doubt that is selected is decided for things as they are. */
export function accept(/** @type {AnySession} */ session) {
  const { work, place, doubt, selected } = session;
  if (session instanceof SheetSession) {
    const { row } = session;
    const names = overlapping(work.names, row);
    const isNobody = !names.length && row.start < row.end;
    const emptied = [{ start: row.start, end: row.end, names }];
    session.commit(settling(isNobody ? replaced(work, emptied) : revised(work, names, checked), session.doubtsIn(row)));
    return session.advance(place);
  }
  // Whoever answers a question about membership has not checked how the names are divided.
  const unchecked = doubt && !isAboutReading(doubt) ? [] : selected.filter((item) => !item.accepted);
  const accepted = revised(work, unchecked, (item) => checked(item.suggested ? likeNeighbours(session, item) : item));
  session.commit(settling(accepted, doubt ? [doubt] : []));
  session.advance(place);
  if (unchecked.length > 1) return `Accepted ${named(session, unchecked)}.`;
  if (selected.length > 1 && doubt) return `Left ${named(session, selected)} as they are.`;
}

export function remove(/** @type {AnySession} */ session) {
  const { selected, removable, place, current, doubt } = session;
  if (session instanceof TextSession && doubt && !isAboutReading(doubt) && !current) return accept(session);
  const gaps = removable.map(({ start, end }) => ({ start, end, names: [] })).sort((a, b) => a.start - b.start);
  const whole = extent(selected);
  const mentions = current && !current.suggested && session instanceof TextSession ? session.mentionsOf(current) : [];
  session.commit(replaced(session.work, gaps), { focus: whole.start, fix: current ? whole : undefined });
  session.afterDeleting(place);
  const times = removable.length > selected.length ? `, all ${removable.length} mentions` : "";
  const others = mentions.filter((name) => !removable.includes(name)).length;
  const left = others ? ` ${counted(others, "other mention stays", "other mentions stay")}.` : "";
  return `${current?.suggested ? "Dismissed" : "Deleted"} ${named(session, selected)}${times}.${left}`;
}

/**
 * Change the selected name by one of the functions in words.js.
 * @template Argument
 * @param {AnySession} session
 * @param {(source: Source, name: Name, argument: Argument) => Name | null} change
 * @param {Argument} argument
 * @param {string} [refusal] What to say if the name cannot be changed so.
 */
export function reshape(session, change, argument, refusal) {
  const { current, source } = session;
  const name = current && change(source, current, argument);
  if (!current || !name || !holds(session.boundsAt(current.start), name)) return refusal;
  if (overlapping(session.work.names, name).some((other) => other !== current)) {
    return "That word belongs to another name. Merge the two, or shorten that one first.";
  }
  fix(session, extent([current, name]), [name]);
  if (!holds(name, current)) return `Shortened ${named(session, [current])} to ${named(session, [name])}.`;
}

/** Add the names in the selected text. A single one takes the place of a name that it overlaps; no other is lost. */
export async function add(/** @type {AnySession} */ session, /** @type {boolean} */ isOnline) {
  const span = session.range && tidied(session.source, session.range);
  if (!span) return "Select the name in the text first, with the mouse or by typing it after /.";
  const length = span.end - span.start;
  const tooLong = "That is too long for a name. Select one name, or a few, at a time.";
  if (length > LONGEST_SELECTION) return tooLong;
  const { one, several, remark } = await namesIn(session.source, span, isOnline);
  const { names } = session.work;
  const covered = overlapping(names, span);
  if (several.length || covered.length > 1) {
    const missing = several.filter((name) => !overlapping(names, name).length);
    if (!missing.length) return "The names in the selection are there already. J merges two into one.";
    const work = revised(session.work, missing, (name) => checked(likeNeighbours(session, name)));
    session.commit(work, { focus: missing[0].start });
    return `Added ${named(session, missing)}.`;
  }
  if (length > LONGEST_NAME) return tooLong;
  const [former] = overlapping(names, one);
  fix(session, one, [former ? { ...former, ...readingOf(one) } : likeNeighbours(session, one)]);
  return `Added ${named(session, [one])}${former ? ` in place of ${named(session, [former])}` : ""}.${remark}`;
}

/** Split before a word. Without one, first show the likely place, unless there is no other. */
export async function split(/** @type {AnySession} */ session, /** @type {boolean} */ isOnline, index = 0) {
  const { current, source } = session;
  if (!current) return;
  const count = wordsOf(source, current).length;
  const cut = index || session.display.cut;
  if (count < 2) return "A name of one word cannot be split.";
  if (!cut && count > 2) return session.show({ cut: likelyCut(source, current) });
  const [left, right] = await Promise.all(
    halves(source, current, cut || 1).map((half) => namesIn(source, half, isOnline)),
  );
  fix(session, current, [
    { ...current, ...readingOf(left.one) },
    { ...current, ...readingOf(right.one), extra: undefined },
  ]);
  return `Split into ${named(session, [left.one])} and ${named(session, [right.one])}.${left.remark}`;
}

export async function merge(/** @type {AnySession} */ session, /** @type {boolean} */ isOnline) {
  const { current, items, source } = session;
  if (!current) return;
  const next = items[items.indexOf(current) + 1];
  if (!next || next.start - current.end > WIDEST_GAP || !holds(session.boundsAt(current.start), next)) {
    return "No name follows closely enough to merge with.";
  }
  const span = extent([current, next]);
  const { one, remark } = await namesIn(source, span, isOnline);
  const reading = readingOf(holds(one, span) ? one : guessed(source, span));
  fix(session, span, [{ ...current, ...reading, extra: current.extra ?? next.extra }]);
  return `Merged ${named(session, [current])} and ${named(session, [next])}.${remark}`;
}

/**
 * Swap the several selected names that are printed like the first, or else the listed ones that are like the selected.
 * A name that someone has checked stays as it is; if that is the selected one, the others are put in its order.
 */
export function swapAll(/** @type {AnySession} */ session) {
  const { selected, source } = session;
  const names = selected.filter((item) => !item.suggested);
  const style = names[0] && styleOf(source, names[0]);
  if (!style) return "Select a name that has both a given and a last name.";
  const isModel = names.length === 1 && names[0].accepted;
  const candidates = names.length > 1 ? names : session.listed.filter((item) => !item.suggested && !item.accepted);
  const swapped = (/** @type {Name} */ name) => swapOrder(source, name) ?? name;
  // So "Okabe HT", whose order is evident, stays among "Li Wei"s.
  const alike = candidates.filter((name) => styleOf(source, isModel ? swapped(name) : name) === style);
  if (!alike.length) return `No unchecked name is in another order than ${named(session, names)}. X swaps that one.`;
  session.commit(revised(session.work, alike, swapped));
  const others = (names.length > 1 ? names : session.listed).length - alike.length;
  return `Swapped ${counted(alike.length, "name")}${others ? `; left ${others} checked, or in another order or style` : ""}.`;
}

/** The last correction, else the selected name, with the other places that read the same; or null. */
export function repeatable(/** @type {AnySession} */ session) {
  const { current, items, lastFix, source } = session;
  for (const span of [lastFix, current?.suggested ? null : current]) {
    const places = span ? twins(source.text, items, span) : [];
    const allowed = places.filter((place) => holds(session.boundsAt(place.start), place));
    if (span && allowed.length) return { span, places: allowed };
  }
  return null;
}

export function everywhere(/** @type {AnySession} */ session) {
  const repeat = repeatable(session);
  if (!repeat) return;
  const { current, place } = session;
  const work = copied(session.work, repeat.span, repeat.places);
  // A row that is nothing but this string has been checked with it.
  const rows = [repeat.span, ...repeat.places].filter((span) => holds(span, session.boundsAt(span.start)));
  session.commit(
    session instanceof SheetSession
      ? settling(
          work,
          rows.flatMap((row) => session.doubtsIn(row)),
        )
      : work,
  );
  const isDealtWith = current && !current.accepted && (session.current?.accepted ?? true);
  if (isDealtWith && !(session instanceof SheetSession)) session.advance(place);
  return `Applied to ${counted(repeat.places.length, "other place")} with ${named(session, [repeat.span])}.`;
}

/** Settle the selected disagreement, and go on to the next open one. */
export function settle(/** @type {AnySession} */ session, /** @type {Choice} */ choice) {
  const index = session.display.dispute;
  const { start, end, group, aspects, conflict, ...sides } = session.disputes[index];
  const names = withAspects(overlapping(session.work.names, { start, end }), sides[choice], aspects)
    .map((name) => (name.investigator === undefined ? likeNeighbours(session, name) : name))
    .map((name) => (conflict && !aspects.includes("reading") ? name : checked(name)));
  const work = group
    ? {
        ...session.work,
        groups: new Map(session.work.groups).set(group.key, choice === "neither" ? "" : group[choice]),
      }
    : replaced(session.work, [{ start, end, names }]);
  const choices = work.choices.with(index, choice);
  session.commit({ ...work, choices });
  const next = [choices.indexOf(null, index), choices.indexOf(null)].find((found) => found >= 0);
  if (next !== undefined) session.show({ dispute: next });
  const subject = group ? "the group’s name" : named(session, [{ start, end }]);
  const done = `Took ${choice === "neither" ? choice : choice.toUpperCase()} for ${subject}.`;
  return next === undefined ? `${done} Every disagreement in this document is settled.` : done;
}
