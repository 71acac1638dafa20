// Text comes through a hidden field, since only a field gets an input method, a tablet's keyboard
// and the clipboard.

// A tablet's Backspace does nothing in an empty field.
const PADDING = ' '.repeat(256);
const KEY_OF_INPUT = { deleteContentBackward: 'Backspace', insertLineBreak: 'Enter' };
const IME_KEY_CODE = 229;

export class Typing {
  #field;
  #canvas;
  #tell;
  #isOn = false;

  // Make it before SDL starts, so that it sees each key first.
  constructor(field, canvas, tell) {
    this.#field = field;
    this.#canvas = canvas;
    this.#tell = (message, text) => this.#isOn && tell(message, text);
    for (const name of ['keydown', 'keypress']) {
      addEventListener(name, (event) => {
        if (this.#isForBrowser(event)) {
          event.stopImmediatePropagation();
        }
      }, { capture: true });
    }
    field.addEventListener('compositionupdate', ({ data }) => this.#tell('compose', data));
    field.addEventListener('compositionend', ({ data }) => {
      this.#tell('compose', '');
      this.#tell('text', data);
    });
    field.addEventListener('input', (event) => this.#takeInput(event));
    field.addEventListener('paste', (event) => {
      event.preventDefault();
      this.#tell('text', event.clipboardData.getData('text/plain'));
    });
    // Brings back a tablet's keyboard after the player has put it away.
    addEventListener('touchend', () => this.#isOn && field.focus({ preventScroll: true }));
  }

  set(isOn) {
    this.#isOn = false; // what the field says as it loses the focus comes too late
    this.#field.blur();
    this.#field.value = PADDING;
    if (isOn) {
      this.#field.focus({ preventScroll: true });
      this.#field.setSelectionRange(PADDING.length, PADDING.length);
    }
    this.#isOn = isOn;
  }

  // An input method shows its list beside the field. The place is in the canvas's pixels.
  place(x, y, height) {
    const scale = this.#canvas.clientWidth / this.#canvas.width;
    Object.assign(this.#field.style,
      { left: `${x * scale}px`, top: `${y * scale}px`, height: `${height * scale}px` });
  }

  copy(text) {
    navigator.clipboard?.writeText(text).catch(console.warn);
  }

  // SDL cancels every key that reaches it.
  #isForBrowser(event) {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (isCommand) {
      return event.code === 'KeyR' || event.code === 'KeyL' || (this.#isOn && event.code === 'KeyV');
    }
    const types = [...event.key].length === 1 || event.key === 'Dead' || event.key === 'HangulMode';
    return this.#isOn && (types || event.isComposing || event.keyCode === IME_KEY_CODE);
  }

  #takeInput({ inputType, data }) {
    if (inputType === 'insertText' && data) {
      this.#tell('text', data);
    } else if (inputType in KEY_OF_INPUT) {
      this.#tell('key', KEY_OF_INPUT[inputType]);
    }
  }
}
