// Entry point for the search page. Pagefind searches an index in the browser.

import { find } from "./dom.js";
import { siteRoot, watchOfflineCopy } from "./offline.js";

const MOST_RESULTS = 12;

const searchBox = find(document, "[data-search]");
const searchList = find(document, "[data-search-results]");
const searchStatus = find(document, "[data-search-status]");

/** @type {Promise<any> | undefined} */
let searcher;

async function loadPagefind() {
  const pagefind = await import(new URL(`${SEARCH_FOLDER}/pagefind.js`, siteRoot()).href);
  await pagefind.options({ baseUrl: siteRoot().pathname, noWorker: true });
  return pagefind;
}

/** @param {{url: string, excerpt: string, meta: {title: string}}} hit */
function searchResult({ url, excerpt, meta }) {
  const title = Object.assign(document.createElement("strong"), { textContent: meta.title });
  // Pagefind escapes the site's own text, and adds only <mark>.
  const text = Object.assign(document.createElement("span"), { innerHTML: excerpt });
  const link = Object.assign(document.createElement("a"), { href: url });
  const item = document.createElement("li");
  link.append(title, " ", text);
  item.append(link);
  return item;
}

async function runSearch() {
  const query = searchBox.value.trim();
  try {
    searcher ??= loadPagefind();
    const found = query ? (await (await searcher).search(query)).results : [];
    const hits = await Promise.all(
      found.slice(0, MOST_RESULTS).map((/** @type {any} */ r) => r.data()),
    );
    if (query !== searchBox.value.trim()) return;
    searchList.replaceChildren(...hits.map(searchResult));
    const count = found.length === 1 ? "1 page" : `${found.length || "No"} pages`;
    const part = hits.length < found.length ? `The best ${hits.length} of ` : "";
    searchStatus.textContent = query && `${part}${count} for “${query}”`;
  } catch {
    searcher = undefined;
    searchStatus.textContent = "Search could not load. Check your connection, and reload the page.";
  }
}

searchBox.addEventListener("input", runSearch);
runSearch();
watchOfflineCopy();
