// Every command of the review screen, once: its keys, its label in the list of shortcuts, and when it applies.
// `run` and `when` get the session, the screen and the button's argument. `edits` marks what changes the document.
import * as corrections from "./corrections.js";
import { currentRow, leader } from "./table.js";
import { cycleRole, extend, moveBoundary, shrink, swapOrder, wordsOf } from "./words.js";

const inNames = (session) => !session.display.disputes;
const onItem = (session) => inNames(session) && session.current !== null;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

const correcting = (label, keys, run, when = onItem) => ({ section: "Correct", label, keys, run, when, edits: true });
const moving = (label, keys, run, when = inNames) => ({ section: "Move", label, keys, run, when });
const viewing = (label, keys, run, when = inNames) => ({ section: "View", label, keys, run, when });
const onDocument = (label, keys, run, more) => ({ section: "Document", label, keys, run, when: () => true, ...more });
const turning = (label, keys, target) =>
  onDocument(label, keys, (session, screen) => screen.turnTo(target(screen)), {
    when: (session, screen) => Boolean(target(screen)),
  });
const inDisputes = (keys, run, edits = false) => ({ keys, run, edits, when: (session) => session.display.disputes });
const reshaping = (label, keys, change, argument, refusal) =>
  correcting(label, keys, (session) => corrections.reshape(session, change, argument, refusal));

const boundary = (step) => (session) => {
  const { current, display, text } = session;
  if (display.cut) return session.show({ cut: clamp(display.cut + step, 1, wordsOf(text, current).length - 1) });
  return corrections.reshape(session, moveBoundary, step, "The boundary is at the edge. X swaps the order.");
};
const stepRow = (step) => (session) =>
  session.select(leader(session.rows[clamp(currentRow(session) + step, 0, session.rows.length - 1)]));
const stepQueue = (step) => (session) => {
  session.advance(session.current, step);
  session.lastFix = null;
};
const stepDispute = (step) => (session) =>
  session.show({ dispute: clamp(session.display.dispute + step, 0, session.disputes.length - 1) });
const taking =
  (choice) =>
  (session, screen, index = session.display.dispute) => {
    session.show({ dispute: index });
    return corrections.settle(session, choice);
  };

function listing(session, investigatorsOnly) {
  session.show({ investigatorsOnly });
  if (!session.listed.includes(session.current)) session.select(session.queue[0] ?? session.listed[0]);
}

/** Select a row's leading mention or, if one of its mentions is selected, the next in the text. */
function pickRow(session, index) {
  const row = session.rows[index].toSorted((a, b) => a.start - b.start);
  session.select(
    row.includes(session.current) ? row[(row.indexOf(session.current) + 1) % row.length] : leader(session.rows[index]),
  );
}

function cancel(session, screen) {
  screen.takeSelection();
  session.show({ cut: null });
}

const hasRows = (session) => inNames(session) && session.rows.length > 0;
const hasQueue = (session) => inNames(session) && session.queue.length > 0;
const ONE_WORD = "A name keeps at least one word. Del deletes it.";

export const COMMANDS = {
  accept: correcting("Accept, and go to the next", ["Enter"], corrections.accept),
  remove: correcting("Delete", ["Delete", "Backspace", "d"], corrections.remove),
  add: correcting(
    "Add the selected text as a name",
    ["a"],
    (session, screen) => corrections.add(session, screen.takeSelection()),
    inNames,
  ),
  split: correcting("Split in two", ["s"], (session, screen, index) => corrections.split(session, index)),
  merge: correcting("Merge with the next name", ["j"], corrections.merge),
  boundaryLeft: correcting("Move the given/last boundary left", ["ArrowLeft"], boundary(-1)),
  boundaryRight: correcting("Move the given/last boundary right", ["ArrowRight"], boundary(1)),
  role: {
    ...correcting("Change a word’s role", [..."123456789"], (session, screen, index) =>
      corrections.reshape(session, cycleRole, index),
    ),
    shown: "1–9",
    needsArgument: true,
  },
  extendStart: reshaping("Take in the word before", ["["], extend, "start", "No word comes before."),
  shrinkStart: reshaping("Drop the first word", ["]"], shrink, "start", ONE_WORD),
  shrinkEnd: reshaping("Drop the last word", ["Shift+ArrowLeft"], shrink, "end", ONE_WORD),
  extendEnd: reshaping("Take in the word after", ["Shift+ArrowRight"], extend, "end", "No word comes after."),
  swap: reshaping("Swap the order", ["x"], swapOrder, null, "This name is not divided yet. Press → first."),
  swapAll: correcting(
    "Swap all names that are in this order",
    ["Shift+x"],
    (session, screen) => corrections.swapAll(session, screen.takeSelection()),
    hasRows,
  ),
  everywhere: correcting(
    "Apply the fix to every identical string",
    ["e"],
    corrections.everywhere,
    (session) => inNames(session) && corrections.repeatable(session) !== null,
  ),
  member: correcting(
    "Investigator or not",
    ["i"],
    corrections.toggleMember,
    (session) => onItem(session) && !session.current.suggested,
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

  next: moving("Skip to the next unchecked name", ["n"], stepQueue(1), hasQueue),
  previous: moving("Previous unchecked name", ["p"], stepQueue(-1), hasQueue),
  rowDown: moving("Next person in the table", ["ArrowDown"], stepRow(1), hasRows),
  rowUp: moving("Previous person in the table", ["ArrowUp"], stepRow(-1), hasRows),
  mention: moving(
    "Next mention of this person",
    ["."],
    (session) => pickRow(session, currentRow(session)),
    (session) => inNames(session) && currentRow(session) >= 0,
  ),
  search: moving("Select text by typing it", ["/"], (session, screen) => screen.startSearch()),

  mask: viewing("Mask the names, to spot missed ones", ["m"], (session) =>
    session.show({ masked: !session.display.masked }),
  ),
  list: viewing("Everyone or investigators only", ["v"], (session) =>
    listing(session, !session.display.investigatorsOnly),
  ),
  sort: viewing("Least certain first, or text order", ["o"], (session) =>
    session.show({ textOrder: !session.display.textOrder }),
  ),
  task: viewing(
    "Disagreements or all names",
    ["t"],
    (session) => session.show({ disputes: inNames(session) }),
    (session) => session.disputes.length > 0,
  ),

  reviewed: onDocument("Mark as reviewed", ["r"], (session) => session.mark({ reviewed: !session.marks.reviewed }), {
    edits: true,
  }),
  uncertain: onDocument(
    "Mark as uncertain",
    ["u"],
    (session) => session.mark({ uncertain: !session.marks.uncertain }),
    { edits: true },
  ),
  download: onDocument("Download", ["w"], (session, screen) => screen.download()),
  nextDoubts: turning("Go on to the next document with doubts", ["g"], (screen) => screen.nextInDoubt()),
  nextDocument: turning("Next document", [">"], (screen) => screen.neighbour(1)),
  previousDocument: turning("Previous document", ["<"], (screen) => screen.neighbour(-1)),
  help: { keys: ["?"], when: () => true, run: (session, screen) => screen.help() },

  takeA: inDisputes(["ArrowLeft", "a"], taking("a"), true),
  takeB: inDisputes(["ArrowRight", "b"], taking("b"), true),
  takeNeither: inDisputes(["Delete", "Backspace", "d"], taking("neither"), true),
  disputeDown: inDisputes(["ArrowDown"], stepDispute(1)),
  disputeUp: inDisputes(["ArrowUp"], stepDispute(-1)),

  cancel: { keys: ["Escape"], when: inNames, run: cancel },
  pick: { when: inNames, run: (session, screen, offset) => session.select(session.itemAt(offset)) },
  pickRow: { when: hasRows, run: (session, screen, index) => pickRow(session, index) },
  rename: { when: onItem, edits: true, run: (session, screen, group) => corrections.renameGroup(session, group) },
  showEveryone: { when: inNames, run: (session) => listing(session, false) },
  showInvestigators: { shown: "V", when: inNames, run: (session) => listing(session, true) },
  showDisputes: { when: () => true, run: (session) => session.show({ disputes: true }) },
  showNames: { when: () => true, run: (session) => session.show({ disputes: false }) },
};
