// Keeps one whole edition of the site, and serves from it first: a weak signal is worse than none.
// A new edition replaces the old one only when every file of it has arrived.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = scope.registration.scope;
const CACHE_PREFIX = `feltmath ${ROOT} `;
const CACHE = CACHE_PREFIX + EDITION.id;
const AT_ONCE = 4;

scope.addEventListener("install", (event) =>
  event.waitUntil(fill().then(() => scope.skipWaiting())),
);

scope.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherEditions().then(() => scope.clients.claim())),
);

scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).slice(ROOT.length).replace(/(^|\/)index\.html$/, "$1");
  if (event.request.method !== "GET" || !event.request.url.startsWith(ROOT)) return;
  if (Object.hasOwn(EDITION.files, path)) {
    event.respondWith(serve(path, event.request));
  } else if (event.request.mode === "navigate" && Object.hasOwn(EDITION.files, `${path}/`)) {
    event.respondWith(Response.redirect(`${ROOT}${path}/`));
  }
});

/**
 * @param {string} path
 * @param {Request} request
 */
async function serve(path, request) {
  // The page asks again this way when its copy of a pack was damaged.
  const distrusted = request.cache === "reload" && EDITION.files[path];
  const kept = !distrusted && (await caches.match(ROOT + path, { cacheName: CACHE }));
  return kept || fetch(request);
}

async function fill() {
  const cache = await caches.open(CACHE);
  const waiting = Object.keys(EDITION.files);
  const lane = async () => {
    for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
      // What an interrupted attempt saved is not fetched again.
      if (!(await cache.match(ROOT + path))) await cache.put(ROOT + path, await obtain(path));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
}

/** @param {string} path */
async function obtain(path) {
  // An asset is named after its content, so any copy that is to hand will do.
  if (path.startsWith("assets/")) {
    const copy = await caches.match(ROOT + path);
    return copy ?? download(path, "force-cache").catch(() => download(path, "reload"));
  }
  const page = await download(path, "reload");
  const assets = (await page.clone().text()).match(/(?<=[./]\/)assets\/[\w-]+\.[0-9a-f]{12}\.\w+/g);
  if (assets?.some((asset) => !Object.hasOwn(EDITION.files, asset))) {
    throw new Error(`${path} is from another edition: the deploy may still be under way`);
  }
  return page;
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function download(path, cache) {
  const response = await fetch(ROOT + path, { cache, integrity: EDITION.files[path] });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Rebuilt, because a response that followed a redirect cannot be served as a page.
  return new Response(await response.blob(), { headers: response.headers });
}

async function dropOtherEditions() {
  const names = await caches.keys();
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
