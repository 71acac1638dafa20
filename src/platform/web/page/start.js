// Fetches the game behind the loading bar, starts it, and then fetches the rest.
import { fetchPacked, unpack } from './bundles.js';
import { Game } from './game.js';
import { startBytes } from './release.js';
import { Storage } from './storage.js';
import createModule from './tercet.js';

const PROGRAM_FOLDER = '/game';
const ASSETS = `${PROGRAM_FOLDER}/assets`;
const HOME = '/home/player';
const RETRY_MS = 10000;

const element = (id) => document.getElementById(id);
const query = new URLSearchParams(location.search);

function showFailure(cause) {
  if (element('failed').hidden) {
    element('cause').textContent = cause;
  }
  element('progress').hidden = true;
  element('cover').hidden = element('failed').hidden = false;
}

// Each tab has its own copy of the files, so two would write over each other's saves.
function waitForOtherTabs() {
  return new Promise((resolve) => {
    const notice = setTimeout(() => { element('elsewhere').hidden = false; }, 1000);
    const proceed = () => {
      clearTimeout(notice);
      element('elsewhere').hidden = true;
      resolve();
      return new Promise(() => {}); // the lock is held until this settles
    };
    (navigator.locks?.request('tercet', proceed) ?? Promise.reject()).catch(proceed);
  });
}

// As in ?map=mirror&seed=7&lang=ko. The map is one of the player's own, or else a skirmish map.
function commandLine(FS) {
  const words = ['seed', 'lang'].filter((name) => query.has(name))
    .map((name) => `--${name}=${query.get(name)}`);
  if (query.has('map')) {
    const own = `${HOME}/tercet/maps/${query.get('map')}.tmx`;
    const bundled = `${ASSETS}/maps/skirmish/${query.get('map')}.tmx`;
    words.push(`--map=${FS.analyzePath(own).exists ? own : bundled}`);
  }
  return words;
}

function prepareSystem({ FS, ENV }) {
  FS.mkdirTree(HOME);
  FS.symlink(`${PROGRAM_FOLDER}/tercet`, '/proc/self/exe'); // how PhysicsFS finds the assets
  ENV.HOME = ENV.XDG_DATA_HOME = HOME;
  ENV.LANGUAGE = navigator.languages.join(':').replaceAll('-', '_');
  if (query.has('renderer')) {
    ENV.TERCET_RENDERER = query.get('renderer');
  }
}

async function fetchLater(name, game, FS) {
  for (;;) {
    try {
      unpack(FS, ASSETS, await fetchPacked(name));
      game.tell('more data');
      return;
    } catch (error) {
      console.warn(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function start() {
  const korean = (query.get('lang') ?? navigator.language).startsWith('ko');
  document.documentElement.lang = korean ? 'ko' : 'en';
  const progress = element('progress');
  progress.max = startBytes;
  const count = (bytes) => { progress.value += bytes; };
  const game = new Game(element('canvas'), element('typing'), showFailure);
  const [wasmBinary, assets] = await Promise.all([
    fetchPacked('program.bin', count), fetchPacked('assets.bin', count), game.sized,
    waitForOtherTabs(),
  ]);
  const module = await createModule({
    wasmBinary, canvas: element('canvas'), page: game, preRun: [prepareSystem],
    printErr: (line) => game.noteError(line),
  });
  unpack(module.FS, ASSETS, assets);
  const storage = await Storage.open(module.FS, HOME);
  game.run(module, storage, commandLine(module.FS));
  if (game.isRunning) {
    element('cover').hidden = true;
    await fetchLater('sound.bin', game, module.FS);
    await fetchLater('fonts.bin', game, module.FS);
    await fetchLater('music.bin', game, module.FS);
    // Without it the game only needs the network to start.
    navigator.serviceWorker?.register('offline.js').catch(console.warn);
  }
}

start().catch((error) => showFailure(error.message));
