// What a reviewer does to the names of a session. A string that comes back is a message for them.
import { request } from "./api.js";
import { counted } from "./dom.js";
import { checked, copied, overlapping, replaced, swappedLike, twins } from "./edits.js";
import { moved, offsetsIn } from "./offsets.js";
import { guessed, halves, likelyCut, tidied, wordsOf } from "./words.js";

const LONGEST_NAME = 200;
const WIDEST_GAP = 30;

/** Put `names` in place of the range and of all that it touches, and select the first. */
function fix(session, start, end, names) {
  const touched = [{ start, end }, ...names, ...overlapping(session.work.names, start, end)];
  const range = [Math.min(...touched.map((item) => item.start)), Math.max(...touched.map((item) => item.end))];
  session.commit(replaced(session.work, ...range, names.map(checked)), {
    focus: (names[0] ?? { start }).start,
    fix: range,
  });
}

/** Divide a range with the model, which leaves out titles unless the name must stay `whole`. */
async function divided({ text }, start, end, { whole = false } = {}) {
  const source = text.slice(start, end);
  // Without the model a plain guess will do: a lost connection is reported by the save that follows.
  const parsed = await request("POST", "v1/parse", { names: [source] }).then(
    ({ names }) => names[0],
    () => null,
  );
  const { fromServer } = offsetsIn(source);
  const name = parsed && moved(parsed, (offset) => start + fromServer(offset));
  const fits = name && (!whole || (name.start === start && name.end === end));
  return fits ? { start: name.start, end: name.end, parts: name.parts } : guessed(text, start, end);
}

export function accept(session) {
  if (session.display.cut) return split(session);
  const item = session.current;
  if (!item.accepted) session.commit(replaced(session.work, item.start, item.end, [checked(item)]));
  session.advance(item);
}

export function remove(session) {
  const item = session.current;
  fix(session, item.start, item.end, []);
  session.advance(item);
}

/** Change the selected name by one of the functions in words.js. */
export function reshape(session, change, argument, refusal) {
  const { current, text } = session;
  const name = change(text, current, argument);
  if (!name) return refusal;
  if (overlapping(session.work.names, name.start, name.end).some((other) => other !== current)) {
    return "That word belongs to another name. Merge the two, or shorten that one first.";
  }
  fix(session, Math.min(current.start, name.start), Math.max(current.end, name.end), [name]);
}

export async function add(session, selection) {
  const range = selection && tidied(session.text, ...selection);
  if (!range) return "Select the name in the text first, with the mouse or by typing it after /.";
  if (range[1] - range[0] > LONGEST_NAME) return "That is too long for a name. Select one name at a time.";
  const name = await divided(session, ...range);
  const { names } = session.work;
  const [former] = overlapping(names, ...range);
  // A new name between two investigators is one too, and so is any that is added to the list of them.
  const neighbours = [
    names.findLast((other) => other.end <= range[0]),
    names.find((other) => other.start >= range[1]),
  ].filter(Boolean);
  const members = neighbours.filter((other) => other.investigator);
  const investigator =
    session.display.investigatorsOnly ||
    (former?.investigator ?? (members.length > 0 && members.length === neighbours.length));
  fix(session, ...range, [
    { group: investigator ? (members[0]?.group ?? null) : null, ...former, ...name, investigator },
  ]);
}

/** Split before a word. Without one, first show the likely place, unless there is no other. */
export async function split(session, index = session.display.cut) {
  const { current, text } = session;
  const count = wordsOf(text, current).length;
  if (count < 2) return "A name of one word cannot be split.";
  if (!index && count > 2) return session.show({ cut: likelyCut(text, current) });
  const [left, right] = await Promise.all(halves(text, current, index ?? 1).map((range) => divided(session, ...range)));
  fix(session, current.start, current.end, [
    { ...current, ...left },
    { ...current, ...right, extra: null },
  ]);
}

export async function merge(session) {
  const { current } = session;
  const next = session.items.find((item) => item.start >= current.end);
  if (!next || next.start - current.end > WIDEST_GAP) return "No name follows closely enough to merge with.";
  const name = await divided(session, current.start, next.end, { whole: true });
  fix(session, current.start, next.end, [{ ...current, ...name, extra: current.extra ?? next.extra }]);
}

/** Swap the listed names, or those in a selection, that are in the selected name's order. */
export function swapAll(session, selection) {
  const candidates = (selection ? overlapping(session.listed, ...selection) : session.listed).filter(
    (item) => !item.suggested,
  );
  const model = candidates.includes(session.current) ? session.current : candidates[0];
  const [work, count] = model ? swappedLike(session.text, session.work, candidates, model) : [null, 0];
  if (!count) return "Select a name that has both a given and a last name.";
  session.commit(work);
  const others = candidates.length - count;
  return `Swapped ${counted(count, "name")}${others ? `; left ${others} in another order or style` : ""}.`;
}

/** The range of the last correction, else of the selected name, with the other places that read the same; or null. */
export function repeatable(session) {
  const { current, items, lastFix, text } = session;
  const ranges = [lastFix, current && !current.suggested && [current.start, current.end]].filter(Boolean);
  const options = ranges.map((range) => ({ range, places: twins(text, items, ...range) }));
  return options.find(({ places }) => places.length) ?? null;
}

export function everywhere(session) {
  const { range, places } = repeatable(session);
  const item = session.current;
  session.commit(copied(session.work, ...range, places));
  if (item && !item.accepted && (session.current?.accepted ?? true)) session.advance(item);
  return `Applied to ${counted(places.length, "other place")} with “${session.text.slice(...range)}”.`;
}

export function toggleMember(session) {
  const { current, work } = session;
  const nearest =
    work.names.findLast((name) => name.investigator && name.start < current.start) ??
    work.names.find((name) => name.investigator);
  const name = { ...current, investigator: !current.investigator, group: current.group ?? nearest?.group ?? null };
  session.commit(replaced(work, name.start, name.end, [name]));
}

/** Rename the selected name's study group, for all its members. */
export function renameGroup(session, group) {
  const former = session.current.group;
  const names = session.work.names.map((name) =>
    name.investigator && name.group === former ? { ...name, group } : name,
  );
  session.commit({ ...session.work, names });
}

/** Settle the selected disagreement with "a", "b" or "neither", and go on to the next open one. */
export function settle(session, choice) {
  const index = session.display.dispute;
  const dispute = session.disputes[index];
  const work = replaced(session.work, dispute.start, dispute.end, dispute[choice].map(checked));
  const choices = work.choices.with(index, choice);
  session.commit({ ...work, choices });
  const next = [choices.indexOf(null, index), choices.indexOf(null)].find((found) => found >= 0);
  if (next === undefined) return "Every disagreement in this document is settled.";
  session.show({ dispute: next });
}
