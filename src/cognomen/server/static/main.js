// Which screen is shown: the address's fragment names the open document.
import { documentPath, request } from "./api.js";
import { around, byId } from "./dom.js";
import { Home } from "./home.js";
import { Intake } from "./intake.js";
import { guardDoubleClicks, showKeys } from "./keys.js";
import { banner, messageOf, toast, whileBusy } from "./messages.js";
import { Outbox } from "./outbox.js";
import { Review } from "./review.js";
import { Saver } from "./saver.js";

/** @import { Store, Upload } from "./types.js" */

const PATIENCE_MS = 60_000;

const outbox = Outbox.open();
/** @type {Store} */
let store;
/** @type {Saver} */
let saver;
/** @type {Review | null} */
let review = null;
let navigation = Promise.resolve();

const navigator = {
  store: () => store,
  go(/** @type {string} */ key) {
    const fragment = encodeURIComponent(key);
    if (location.hash.slice(1) !== fragment) history.pushState(null, "", `#${fragment}`);
    return navigate({ listAnew: true });
  },
};
const intake = new Intake(navigator);
const home = new Home(navigator, intake);
/** The document is left first, so that its last edits are saved. */
const readAgain = (/** @type {Upload} */ upload) => navigator.go("").then(() => intake.readAgain(upload));

function navigate({ listAnew = false } = {}) {
  // A dialog, a message or an offer to undo belongs to the screen that is left.
  for (const open of document.querySelectorAll("dialog")) if (open.id !== "token-dialog") open.close();
  navigation = navigation
    .then(() => whileBusy("Opening…", () => open(listAnew)))
    .catch((error) => {
      banner("problem", [messageOf(error)], { "Try again": () => navigate(), "All documents": () => navigator.go("") });
      showScreen(null);
    });
  return navigation;
}

async function open(/** @type {boolean} */ listAnew) {
  await review?.leave();
  review = null;
  toast();
  banner("problem");
  banner("notice");
  const key = decodeURIComponent(location.hash.slice(1));
  const get = (/** @type {string} */ path) => request("GET", path, undefined, PATIENCE_MS);
  await saver?.flush();
  // Paging through a large store does not list it again each time.
  if (listAnew || !key || !store) store = await get("page/store");
  if (!saver) {
    saver = new Saver(await outbox, store.folder);
    await saver.flush(); // whatever an earlier visit has left
  }
  if (saver.folder !== store.folder) return location.reload(); // the server was started again, with another store
  const view = key && (await get(documentPath(key)));
  showScreen(key ? "review" : "home");
  if (key) review = new Review(store, view, saver, readAgain);
  else home.render();
}

function showScreen(/** @type {"home" | "review" | null} */ name) {
  byId("home").hidden = name !== "home";
  byId("review").hidden = byId("document-bar").hidden = name !== "review";
}

showKeys();
guardDoubleClicks();
document.addEventListener("click", (event) => around(event, "[data-close]")?.closest("dialog")?.close());
addEventListener("hashchange", () => navigate());
navigate();
