// The network's page. People and works go by their numbers, and the address holds what is shown: "#12" is a person and
// "#12-40" their tie with another. Users' text only ever becomes a text node.

/** @typedef {{names: string[][], works: number[][], partSize: number, maxAuthors: number}} Index */
/** @typedef {[key: string, ownPages: string[], documents: string[], confidence: number | null]} PersonDetails */
/** @typedef {[year: number | null, sources: [document: string, line: string][]]} WorkDetails */
/** @typedef {[person: number, works: number[]]} Tie */

const LISTED = 50; // results, works and co-authors that are shown before "more" is asked for
const DRAWN = 36;
const PAGES = 3;
const RADIUS = { x: 195, y: 275 };
const LABEL_LETTERS = 20;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<string, any>} */
const parsed = new Map();

/** @param {string} id */
function data(id) {
  if (!parsed.has(id)) parsed.set(id, JSON.parse(byId(id).textContent ?? ""));
  return parsed.get(id);
}

/** @type {Index} */
const { names, works, partSize, maxAuthors } = data("index");

/** @param {"people" | "works"} kind @param {number} number */
const details = (kind, number) => data(`${kind}-${Math.floor(number / partSize)}`)[number % partSize];
/** @type {(person: number) => PersonDetails} */
const personDetails = (person) => details("people", person);
/** @type {(work: number) => WorkDetails} */
const workDetails = (work) => details("works", work);

/** @type {number[][]} */
const worksOf = names.map(() => []);
works.forEach((authors, work) => {
  for (const person of authors) worksOf[person].push(work);
});
const byWorks = [...names.keys()].sort((one, other) => worksOf[other].length - worksOf[one].length);

/** A person's co-authors with their joint works, the closest first. @param {number} person @returns {Tie[]} */
function tiesOf(person) {
  /** @type {Map<number, number[]>} */
  const ties = new Map();
  for (const work of worksOf[person]) {
    if (works[work].length > maxAuthors) continue;
    for (const other of works[work]) {
      if (other !== person) (ties.get(other) ?? ties.set(other, []).get(other))?.push(work);
    }
  }
  return [...ties].sort((one, other) => other[1].length - one[1].length);
}

/** @param {number} count @param {string} noun */
const counted = (count, noun, plural = `${noun}s`) => `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

/** @param {Element} made @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @typedef {(tag: string, attributes?: Record<string, string | number>, ...children: (Node | string)[]) => Element} Maker */
/** @type {Maker} */
const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
/** @type {Maker} */
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(byId("drawing").namespaceURI, tag), attributes, children);

/** @param {string} href @param {boolean} isCurrent @returns {Record<string, string>} */
const linkTo = (href, isCurrent) => (isCurrent ? { href, "aria-current": "true" } : { href });

/**
 * Fill a list with its first items, and a button that adds more.
 * @template Item
 * @param {Element} list @param {Item[]} items @param {(item: Item) => (Node | string)[]} content
 */
function fillList(list, items, content, start = 0) {
  if (!start) list.replaceChildren();
  const end = Math.max(LISTED, 3 * start);
  list.append(...items.slice(start, end).map((item) => html("li", {}, ...content(item))));
  if (end >= items.length) return;
  const more = html("li", {}, html("button", {}, `Show more (${(items.length - end).toLocaleString("en")} left)`));
  more.addEventListener("click", () => {
    more.remove();
    fillList(list, items, content, end);
  });
  list.append(more);
}

// Search

/** The words of a text without case or accents, each after a space. @param {string} text */
const folded = (text) =>
  ` ${text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[øłđßæı]/g, (letter) => ({ ø: "o", ł: "l", đ: "d", ß: "ss", æ: "ae" })[letter] ?? "i")
    .replace(/[^\p{L}\p{N}]+/gu, " ")}`;

const search = /** @type {HTMLInputElement} */ (byId("search"));
/** @type {string[] | undefined} */
let searchable;

function showResults() {
  // Chinese, Japanese and Korean names have no spaces, so there any part of a word is sought.
  const sought = folded(search.value)
    .split(" ")
    .filter(Boolean)
    .map((word) => (word >= "\u1100" ? word : ` ${word}`));
  let found = byWorks;
  if (sought.length) {
    searchable ??= names.map((spellings) => folded(spellings.join(" ")));
    const texts = searchable;
    found = byWorks.filter((person) => sought.every((word) => texts[person].includes(word)));
  }
  byId("found").textContent = sought.length ? `${counted(found.length, "person", "people")} found` : "Most works first";
  fillList(byId("results"), found, (person) => {
    const [, ownPages, documents] = personDetails(person);
    const note = `${counted(worksOf[person].length, "work")} · ${ownPages.length ? "own page" : counted(documents.length, "document")}`;
    return [html("a", linkTo(`#${person}`, person === chosen().person), names[person][0], html("small", {}, note))];
  });
}

// The drawing

/** How many works each two of some people share. @param {number[]} people */
function jointWorks(people) {
  const sets = people.map((person) => new Set(worksOf[person].filter((work) => works[work].length <= maxAuthors)));
  return people.map((person) => sets.map((other) => worksOf[person].filter((work) => other.has(work)).length));
}

/** An order around the ring in which each stands beside the one that they write most with. @param {number[][]} joint */
function ringOrder(joint) {
  const left = [...joint.keys()];
  const order = left.splice(0, 1);
  while (left.length) {
    const shared = left.map((other) => joint[order[order.length - 1]][other]);
    order.push(...left.splice(shared.indexOf(Math.max(...shared)), 1));
  }
  return order;
}

/** @param {number} person @param {Tie[]} ties @param {number | undefined} partner */
function draw(person, ties, partner) {
  const joint = jointWorks(ties.map(([other]) => other));
  const order = ringOrder(joint);
  // Two columns of equal steps, bent into a ring, so that no two labels are at one height.
  const rows = Math.ceil(ties.length / 2);
  const points = ties.map((_, index) => {
    const place = order.indexOf(index);
    const [side, row] = place < rows ? [1, place] : [-1, 2 * rows - 1 - place];
    const height = (2 * row + 1) / rows - 1;
    return { side, x: side * RADIUS.x * Math.sqrt(1 - 0.85 * height ** 2), y: RADIUS.y * height };
  });
  const chords = points.flatMap((from, one) =>
    points
      .filter((_, other) => other > one && joint[one][other])
      .map((to) =>
        svg("path", { d: `M${from.x},${from.y} Q${(from.x + to.x) / 3},${(from.y + to.y) / 3} ${to.x},${to.y}` }),
      ),
  );
  const closest = Math.max(4, ...ties.map(([, shared]) => shared.length));
  const spokes = ties.map(([other, shared], index) => {
    const { side, x, y } = points[index];
    const name = names[other][0];
    const size = 1 + 2.5 * Math.sqrt((shared.length - 1) / closest);
    const label = name.length > LABEL_LETTERS ? `${name.slice(0, LABEL_LETTERS - 1)}…` : name;
    return svg(
      "a",
      linkTo(`#${person}-${other}`, other === partner),
      svg("title", {}, `${name}: ${counted(shared.length, "joint work")}`),
      svg("line", { x2: x, y2: y, "stroke-width": 1.6 * size }),
      svg("circle", { cx: x, cy: y, r: 4 + 2 * size }),
      svg("text", { x: x + side * (9 + 2 * size), y, "text-anchor": side > 0 ? "start" : "end" }, label),
    );
  });
  const centre = svg(
    "a",
    { href: `#${person}` },
    svg("title", {}, names[person][0]),
    svg("circle", { r: 15, class: "centre" }),
  );
  byId("drawing").replaceChildren(...chords, ...spokes, centre);
}

// A person and a tie

/** The person and the co-author that the address asks for. */
function chosen() {
  const [person, partner] = (location.hash.match(/\d+/g) ?? []).map(Number).filter((number) => number < names.length);
  return { person: person ?? byWorks[0], partner: /** @type {number | undefined} */ (partner) };
}

/** @param {string[]} items */
const firstFew = (items) =>
  items.slice(0, PAGES).join(", ") + (items.length > PAGES ? ` and ${items.length - PAGES} more` : "");

/** @param {number} person */
function showFacts(person) {
  const [key, ownPages, documents, confidence] = personDetails(person);
  const [name, ...variants] = names[person];
  byId("name").textContent = name;
  const facts = [
    ["Also written", variants.join(", ")],
    ["Own pages", firstFew(ownPages)],
    ["Named in", firstFew(documents)],
    ["Weakest link", confidence === null ? "" : `confidence ${confidence}`],
    ["Key", key],
  ];
  byId("facts").replaceChildren(
    ...facts.flatMap(([term, value]) => (value ? [html("dt", {}, term), html("dd", {}, value)] : [])),
  );
}

/** The lines that list some works, the latest first. @param {number[]} numbers */
function showWorks(numbers) {
  const latestFirst = numbers.map(workDetails).sort((one, other) => (other[0] ?? 0) - (one[0] ?? 0));
  fillList(byId("works"), latestFirst, ([year, sources]) => [
    html("strong", {}, String(year ?? "No year")),
    ...sources.map(([source, line]) => html("p", {}, line, html("small", {}, source))),
  ]);
}

function show() {
  const { person, partner } = chosen();
  const ties = tiesOf(person);
  const tie = ties.find(([other]) => other === partner);
  const drawn = ties.slice(0, DRAWN);
  if (tie && !drawn.includes(tie)) drawn.splice(-1, 1, tie);
  showFacts(person);
  draw(person, drawn, partner);
  const shown = ties.length > DRAWN ? `; the ${DRAWN} closest are drawn` : "";
  const advice = ties.length
    ? " Choose one to see the lines behind the tie. Grey arcs join those who wrote together."
    : "";
  const large = worksOf[person].some((work) => works[work].length > maxAuthors)
    ? ` Works of over ${maxAuthors} authors make no ties.`
    : "";
  byId("caption").textContent = `${counted(ties.length, "co-author")}${shown}.${advice}${large}`;
  fillList(byId("coauthors"), ties, ([other, shared]) => [
    html("a", { href: `#${person}-${other}` }, names[other][0]),
    ` (${shared.length})`,
  ]);
  const listed = tie ? tie[1] : worksOf[person];
  byId("tie").textContent = counted(listed.length, "work") + (tie ? ` with ${names[tie[0]][0]}` : "");
  byId("onward").replaceChildren(tie ? html("a", { href: `#${tie[0]}` }, `Go to ${names[tie[0]][0]} →`) : "");
  showWorks(listed);
  for (const link of byId("results").querySelectorAll("a"))
    link.ariaCurrent = link.hash === `#${person}` ? "true" : null;
}

byId("totals").textContent = `${counted(names.length, "person", "people")}, ${counted(works.length, "work")}`;
search.addEventListener("input", showResults);
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter") byId("results").querySelector("a")?.click();
});
window.addEventListener("hashchange", show);
showResults();
if (names.length) show();
