// Every command of the review screen, once: its keys, its label in the list of shortcuts, and when it applies.
import { alternativeTo, takeAlternative } from "./alternatives.js";
import * as corrections from "./corrections.js";
import { isRightToLeft } from "./dom.js";
import { settling } from "./doubts.js";
import * as members from "./members.js";
import { clamp, extent } from "./offsets.js";
import { TextSession } from "./text-session.js";
import { cycleRole, extend, moveBoundary, shrink, swapOrder, wordsOf } from "./words.js";

/** @import { Review } from "./review.js" */
/** @import { SheetSession } from "./sheet-session.js" */
/** @import { Choice, Doubt, Summary } from "./types.js" */

/** @typedef {TextSession | SheetSession} AnySession */
/** @typedef {(session: AnySession, screen: Review) => unknown} Condition */
/** @typedef {(session: AnySession, screen: Review, argument: any) => unknown} Action A string that it returns is shown. */

/**
 * @typedef {object} Command Of those that share a key, the first that applies is run.
 * @property {Action} run
 * @property {Condition} when
 * @property {string[]} [keys]
 * @property {string} [section]
 * @property {string} [label]
 * @property {string} [shown] The key as the page shows it, if not the first of `keys`.
 * @property {boolean} [once] It goes on to something else, so a double click or a held key must not repeat it.
 * @property {boolean} [atOnce] It does not wait for earlier commands, since the keys after it are text to type.
 * @property {boolean} [needsArgument]
 */

/** @type {Record<string, Condition>} */
const IF = {
  always: () => true,
  inNames: (session) => !session.display.disputes,
  inDisputes: (session) => session.display.disputes,
  inText: (session) => !session.display.disputes && session instanceof TextSession,
  onOne: (session) => !session.display.disputes && session.current,
  onSome: (session) => !session.display.disputes && session.selected.length,
  onPlace: (session) => !session.display.disputes && (session.place || !(session instanceof TextSession)),
  onPeople: (session, screen) => IF.inText(session, screen) && members.selectedNames(session).length,
};

/** @returns {(label: string, keys: string[], run: Action, when?: Condition) => Command} */
const listedUnder =
  (/** @type {string} */ section, /** @type {Condition} */ usually) =>
  (label, keys, run, when = usually) => ({ section, label, keys, run, when });
const correcting = listedUnder("Correct", IF.onOne);
const grouping = listedUnder("Study group", IF.onPeople);
const moving = listedUnder("Move", IF.inNames);
const viewing = listedUnder("View", IF.inNames);
const onDocument = listedUnder("Document", IF.always);
const once = (/** @type {Command} */ command) => ({ ...command, once: true });

/** @type {(run: (session: TextSession, argument: any) => unknown) => Action} */
const inText = (run) => (session, _, argument) => session instanceof TextSession && run(session, argument);

/** @type {(label: string, keys: string[], target: (screen: Review) => Summary | undefined) => Command} */
const turning = (label, keys, target) =>
  onDocument(
    label,
    keys,
    (_, screen) => screen.turnTo(target(screen)),
    (_, screen) => target(screen),
  );

/** @type {(label: string, key: string, change: typeof shrink, edge: "start" | "end", refusal: string) => Command} */
const resizing = (label, key, change, edge, refusal) =>
  correcting(label, [key], (session) => corrections.reshape(session, change, edge, refusal));

/** @type {(rightwards: number) => Action} */
const boundary = (rightwards) => (session) => {
  const { current, display, source } = session;
  if (!current) return;
  const step = isRightToLeft(source.at(current)) ? -rightwards : rightwards;
  if (display.cut) return session.show({ cut: clamp(display.cut + step, 1, wordsOf(source, current).length - 1) });
  return corrections.reshape(session, moveBoundary, step, "The boundary is at the edge. X swaps the order.");
};

/** @type {(step: number) => Action} */
const skip = (step) => (session) => {
  session.advance(session.place, step);
  session.lastFix = null;
};

/** @type {(keys: string[], step: number) => Command} */
const stepDispute = (keys, step) => ({
  keys,
  when: IF.inDisputes,
  run: (session) => session.show({ dispute: clamp(session.display.dispute + step, 0, session.disputes.length - 1) }),
});

/** @type {(keys: string[], choice: Choice) => Command} */
const taking = (keys, choice) => ({
  keys,
  once: true,
  when: IF.inDisputes,
  run(session, _, index = session.display.dispute) {
    session.show({ dispute: index });
    return corrections.settle(session, choice);
  },
});

/** @type {(key: "reviewed" | "uncertain") => Action} */
const toggling = (key) => (session) => session.commit({ ...session.work, [key]: !session.work[key] });

/** @type {Action} */
const review = (session, screen, argument) =>
  session.work.choices.includes(null)
    ? "Settle the disagreements first: until then the document does not count as reviewed."
    : toggling("reviewed")(session, screen, argument);

/** A notice about the whole file may be among the doubts too. */
function dealWithNotices(/** @type {AnySession} */ session) {
  const isTold = (/** @type {Doubt} */ { reason }) => session.notices.some((notice) => notice.endsWith(reason));
  session.commit(settling({ ...session.work, notices_read: true }, session.doubts.filter(isTold)));
  if (session.focus === undefined) session.begin();
}

function listing(/** @type {TextSession} */ session, /** @type {boolean} */ investigatorsOnly) {
  session.show({ investigatorsOnly });
  if (!session.range && !session.listed.some((item) => item === session.current)) session.begin();
}

function showDisputes(/** @type {AnySession} */ session, /** @type {boolean} */ disputes) {
  const open = session.work.choices.indexOf(null);
  session.show({ disputes, dispute: open < 0 ? session.display.dispute : open });
}

const ONE_WORD = "A name keeps at least one word. Del deletes it.";

/** @type {Record<string, Command>} */
export const COMMANDS = {
  nextPlace: { keys: ["Enter"], when: (_, screen) => screen.search.hasMore, run: (_, screen) => screen.search.step(1) },
  previousPlace: {
    keys: ["Shift+Enter"],
    when: (_, screen) => screen.search.hasMore,
    run: (_, screen) => screen.search.step(-1),
  },
  accept: once(
    correcting(
      "Accept, and go to the next",
      ["Enter"],
      (session, screen) =>
        session.display.cut ? corrections.split(session, screen.isOnline) : corrections.accept(session),
      IF.onPlace,
    ),
  ),
  alternative: once(
    correcting(
      "Take the doubt’s alternative, and go to the next",
      ["c"],
      takeAlternative,
      (session) => !session.display.disputes && alternativeTo(session, session.doubt),
    ),
  ),
  remove: once(correcting("Delete", ["Delete", "Backspace", "d"], corrections.remove, IF.onSome)),
  add: once(
    correcting(
      "Add the selected text as a name",
      ["a"],
      (session, screen) => corrections.add(session, screen.isOnline),
      IF.inNames,
    ),
  ),
  split: once(
    correcting("Split in two", ["s"], (session, screen, index) => corrections.split(session, screen.isOnline, index)),
  ),
  merge: once(
    correcting("Merge with the next name", ["j"], (session, screen) => corrections.merge(session, screen.isOnline)),
  ),
  boundaryLeft: correcting("Move the given/last boundary left", ["ArrowLeft"], boundary(-1)),
  boundaryRight: correcting("Move the given/last boundary right", ["ArrowRight"], boundary(1)),
  role: {
    ...correcting("Change a word’s role", [..."123456789"], (session, _, index) =>
      corrections.reshape(session, cycleRole, index),
    ),
    shown: "1–9",
    needsArgument: true,
  },
  extendStart: resizing("Take in the word before", "[", extend, "start", "No word comes before."),
  shrinkStart: resizing("Drop the first word", "]", shrink, "start", ONE_WORD),
  shrinkEnd: resizing("Drop the last word", "Shift+ArrowLeft", shrink, "end", ONE_WORD),
  extendEnd: resizing("Take in the word after", "Shift+ArrowRight", extend, "end", "No word comes after."),
  swap: correcting("Swap the order", ["x"], (session) =>
    corrections.reshape(session, swapOrder, null, "This name is not divided yet. Press → first."),
  ),
  swapAll: once(
    correcting("Swap the unchecked names like this one, or to match it", ["Shift+x"], corrections.swapAll, IF.onSome),
  ),
  everywhere: once(
    correcting(
      "Apply the fix to every identical string",
      ["e"],
      corrections.everywhere,
      (session) => !session.display.disputes && corrections.repeatable(session),
    ),
  ),
  undo: correcting(
    "Undo",
    ["z", "Ctrl+z"],
    (session) => session.undo(),
    (session) => session.canUndo,
  ),
  redo: correcting(
    "Redo",
    ["y", "Ctrl+y", "Ctrl+Shift+z"],
    (session) => session.redo(),
    (session) => session.canRedo,
  ),

  member: once(grouping("Put the person or the selected names in or out", ["i"], inText(members.toggleMembers))),
  selectBlock: grouping(
    "Select the paragraph",
    ["b"],
    inText((session) => session.selectBlock()),
  ),
  selectRun: grouping("Select the run of names with this affiliation", ["f"], inText(members.selectRun)),
  selectMore: grouping(
    "Select the next name too",
    ["Shift+ArrowDown"],
    inText((session) => session.growSelection(1)),
  ),
  selectFewer: grouping(
    "Select one name fewer",
    ["Shift+ArrowUp"],
    inText((session) => session.growSelection(-1)),
  ),

  next: moving("Skip to the next doubt or unchecked name", ["n"], skip(1)),
  previous: moving("Previous doubt or unchecked name", ["p"], skip(-1)),
  rowDown: moving("Next row of the table", ["ArrowDown"], (session) => session.stepRow(1)),
  rowUp: moving("Previous row of the table", ["ArrowUp"], (session) => session.stepRow(-1)),
  mention: moving(
    "Next mention or name in this row",
    ["."],
    (session) => session.pickRow(session.focus ?? 0),
    IF.onPlace,
  ),
  search: { ...moving("Select text by typing it", ["/"], (_, screen) => screen.search.start()), atOnce: true },

  mask: viewing("Mask the names, to spot missed ones", ["m"], (session) =>
    session.show({ masked: !session.display.masked }),
  ),
  list: viewing(
    "Everyone or investigators only",
    ["v"],
    inText((session) => listing(session, !session.display.investigatorsOnly)),
    IF.inText,
  ),
  sort: viewing("Least certain first, or in order", ["o"], (session) =>
    session.show({ textOrder: !session.display.textOrder }),
  ),
  task: viewing(
    "Disagreements or all names",
    ["t"],
    (session) => showDisputes(session, !session.display.disputes),
    (session) => session.disputes.length,
  ),

  reviewed: once(onDocument("Mark as reviewed", ["r"], review)),
  uncertain: once(onDocument("Mark as uncertain", ["u"], toggling("uncertain"))),
  download: onDocument("Download", ["w"], (_, screen) => screen.download()),
  nextDoubts: once(turning("Go on to the next document with doubts", ["g"], (screen) => screen.nextInDoubt())),
  nextDocument: turning("Next document", [">"], (screen) => screen.neighbour(1)),
  previousDocument: turning("Previous document", ["<"], (screen) => screen.neighbour(-1)),
  help: { keys: ["?"], when: IF.always, run: (_, screen) => screen.help() },

  takeA: taking(["ArrowLeft", "a"], "a"),
  takeB: taking(["ArrowRight", "b"], "b"),
  takeNeither: taking(["Delete", "Backspace", "d"], "neither"),
  disputeDown: stepDispute(["ArrowDown"], 1),
  disputeUp: stepDispute(["ArrowUp"], -1),

  readAgain: { when: (_, screen) => screen.upload?.has_original, run: (_, screen) => screen.readAgain() },
  noticesRead: { when: IF.always, once: true, run: dealWithNotices },
  cancel: { keys: ["Escape"], when: IF.inNames, run: (session) => session.select(session.current) },
  find: { when: IF.inNames, run: (_, screen, step) => screen.search.step(step) },
  pick: { when: IF.inNames, run: (session, _, offset) => session.selectAt(offset) },
  pickUpTo: {
    when: IF.inNames,
    run(session, _, offset) {
      const before = session.selected;
      session.selectAt(offset);
      if (session.current) session.selectRange(extent([...before, session.current]));
    },
  },
  pickRow: {
    when: IF.inNames,
    run(session, _, offset) {
      session.pickRow(offset);
      session.isPerson = true;
    },
  },
  setGroup: { when: IF.onPeople, run: inText(members.nameGroup) },
  setRole: { when: IF.onPeople, run: inText((session, value) => members.describe(session, "role", value)) },
  setAffiliation: {
    when: IF.onPeople,
    run: inText((session, value) => members.describe(session, "affiliation", value)),
  },
  showEveryone: { when: IF.inText, run: inText((session) => listing(session, false)) },
  showInvestigators: { shown: "V", when: IF.inText, run: inText((session) => listing(session, true)) },
  showDisputes: { when: IF.always, run: (session) => showDisputes(session, true) },
  showNames: { when: IF.always, run: (session) => showDisputes(session, false) },
};
