// The page's side of ../host.c: the frames, the canvas's size, full screen, and the tab's life.
import { Transfer } from './transfer.js';
import { Typing } from './typing.js';

export class Game {
  size = { width: 1, height: 1 }; // in the screen's own pixels
  #listener = null;
  #showFailure;
  #firstError = '';

  constructor(canvas, field, showFailure) {
    this.canvas = canvas;
    this.#showFailure = showFailure;
    this.typing = new Typing(field, canvas, (message, text) => this.tell(message, text));
    this.sized = new Promise((resolve) => this.#watchSize(resolve));
  }

  get isRunning() {
    return this.#listener !== null;
  }

  run(module, storage, commandLine) {
    this.module = module;
    this.storage = storage;
    this.transfer = new Transfer(module.FS, (message, text) => this.tell(message, text));
    module.callMain(commandLine);
    if (this.isRunning) {
      storage.watch((news) => this.tell(news));
    } else {
      this.fail(this.#firstError);
    }
  }

  // The game calls this once its first frame is drawn.
  start(listener) {
    this.#listener = listener;
    const frame = () => {
      requestAnimationFrame(frame);
      this.tell('frame');
    };
    requestAnimationFrame(frame);
    this.#watchInput();
    this.#watchTab();
  }

  // Never call it from inside a call that the game made.
  tell(message, text) {
    try {
      return this.#listener?.(message, text) ?? true;
    } catch (error) {
      this.fail(String(error));
      throw error;
    }
  }

  noteError(line) {
    this.#firstError ||= line;
    console.warn(line);
  }

  fail(cause) {
    this.#listener = null;
    this.#showFailure(cause);
  }

  // WebGL on the processor is slower than the game's own software renderer.
  hasGpu() {
    const gl = document.createElement('canvas')
      .getContext('webgl', { failIfMajorPerformanceCaveat: true });
    const names = gl?.getExtension('WEBGL_debug_renderer_info');
    const name = names ? gl.getParameter(names.UNMASKED_RENDERER_WEBGL) : '';
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    return Boolean(gl) && !/swiftshader|llvmpipe|software/i.test(name);
  }

  // A browser allows it only just after a click or a key.
  async setFullScreen(wanted) {
    await null; // lets the game's call return first
    try {
      if (wanted && !document.fullscreenElement) {
        await document.documentElement.requestFullscreen();
      } else if (!wanted && document.fullscreenElement) {
        await document.exitFullscreen();
      }
    } catch {
      this.tell('left full screen');
    }
  }

  #watchSize(onSize) {
    const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      // The browser's own count is exact, but Safari has none, and it ignores an emulated ratio.
      const side = (points, exact) => {
        const pixels = points * devicePixelRatio;
        return Math.max(Math.abs(exact - pixels) < 2 ? exact : Math.round(pixels), 1);
      };
      const exact = devicePixelContentBoxSize?.[0];
      this.size = {
        width: side(contentRect.width, exact?.inlineSize),
        height: side(contentRect.height, exact?.blockSize),
      };
      this.tell('resize');
      this.tell('frame');
      onSize();
    });
    const box = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype
      ? 'device-pixel-content-box' : 'content-box';
    const observeAtThisRatio = () => {
      observer.disconnect();
      observer.observe(this.canvas, { box });
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
        .addEventListener('change', observeAtThisRatio, { once: true });
    };
    observeAtThisRatio();
  }

  #watchInput() {
    // Sound, the keyboard and the file chooser may start only while the player's action is being
    // handled, so its frame cannot wait.
    for (const action of ['mouseup', 'touchend', 'keydown']) {
      addEventListener(action, () => {
        this.tell('frame');
        this.module.SDL2?.audioContext?.resume();
      });
    }
    this.canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    // SDL cancels the click that would give a page in a frame the keyboard.
    this.canvas.addEventListener('pointerdown', () => window.focus());
    document.addEventListener('fullscreenchange', () => {
      if (!document.fullscreenElement) {
        this.tell('left full screen');
      }
    });
  }

  #keep() {
    const kept = this.tell('keep');
    this.storage.flush();
    return kept;
  }

  #watchTab() {
    // A tablet may end a hidden tab with no further word.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) {
        this.#keep();
      }
      this.tell('frame');
    });
    addEventListener('beforeunload', (event) => {
      if (!this.#keep()) {
        event.preventDefault();
      }
    });
    // SDL cannot go on with a new context.
    this.canvas.addEventListener('webglcontextlost', () => {
      this.#keep();
      this.fail('WebGL context lost');
    });
  }
}
