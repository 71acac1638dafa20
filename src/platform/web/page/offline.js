// The service worker, which keeps one whole release for playing offline.
//
// A release's files are in a folder named by their hash, and index.html names the folder. So
// index.html comes from the network when it can, and the files of two releases never mix.

const RELEASE = '@RELEASE@';
const FILES = '@FILES@'.split(' ');
const CACHE_PREFIX = `tercet ${registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const NETWORK_MS_MAX = 4000;

async function install() {
  const page = await fetch('index.html', { cache: 'no-cache' });
  if (!(await page.clone().text()).includes(RELEASE)) {
    throw new Error('the server is between two releases');
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // As a new response, since one that was redirected cannot answer a navigation.
  await cache.put('index.html', new Response(await page.blob()));
  await skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answerNavigation(request) {
  const kept = await caches.match('index.html', { cacheName: CACHE });
  const fresh = fetch(request, { cache: 'no-cache' });
  if (!kept) {
    return fresh;
  }
  return Promise.race([
    fresh.then((response) => (response.status < 400 ? response : kept), () => kept),
    new Promise((resolve) => setTimeout(resolve, NETWORK_MS_MAX, kept)),
  ]);
}

async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(registration.scope).pathname.length);
  if (request.mode === 'navigate' && (path === '' || path === 'index.html')) {
    return answerNavigation(request);
  }
  return await caches.match(request, { cacheName: CACHE }) ?? fetch(request);
}

addEventListener('install', (event) => event.waitUntil(install()));
addEventListener('activate', (event) => event.waitUntil(dropOlderReleases()));
addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
