// Which screen is shown: the address's fragment names the open document.
import { documentPath, request } from "./api.js";
import { banner, byId, whileBusy } from "./dom.js";
import { Home } from "./home.js";
import { showKeys } from "./keys.js";
import { Review } from "./review.js";

let store = null;
let review = null;
let navigation = Promise.resolve();

const home = new Home((key) => {
  store = null;
  if (location.hash.slice(1) === encodeURIComponent(key)) navigate();
  else location.hash = encodeURIComponent(key);
});

function navigate() {
  navigation = navigation
    .then(() => whileBusy("Opening…", open))
    .catch((error) => {
      banner(error.message, { "Try again": navigate, "All documents": () => (location.hash = "") });
      showScreen(null);
    });
}

async function open() {
  await review?.leave();
  review = null;
  const key = decodeURIComponent(location.hash.slice(1));
  // Paging through a large store does not list it again each time.
  const listing = (key && store) || request("GET", "page/store");
  const [listed, view] = await Promise.all([listing, key && request("GET", documentPath(key))]);
  store = listed;
  home.update(store);
  banner(null);
  showScreen(key ? "review" : "home");
  if (key) review = new Review(store, view);
  else home.render();
}

function showScreen(name) {
  byId("home").hidden = name !== "home";
  byId("review").hidden = byId("document-bar").hidden = name !== "review";
}

showKeys();
for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
addEventListener("hashchange", navigate);
// A page that comes back from the browser's history has closed its document on leaving.
addEventListener("pageshow", (event) => event.persisted && navigate());
navigate();
