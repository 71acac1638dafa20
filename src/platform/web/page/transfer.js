// Files that come into the game from the player's disk, and go out to it.

const UPLOADS = '/tmp/uploads';
const BYTES_MAX = 256 << 20;
const DOWNLOAD_MS_MAX = 60000;

export class Transfer {
  #FS;
  #tell;
  #chooser = Object.assign(document.createElement('input'), { type: 'file' });

  constructor(FS, tell) {
    this.#FS = FS;
    this.#tell = tell;
    FS.mkdirTree(UPLOADS);
    this.#chooser.addEventListener('change', () => this.#take([...this.#chooser.files]));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.#take([...event.dataTransfer.files]);
    });
  }

  ask(endings) {
    Object.assign(this.#chooser, { accept: endings, value: '' }).click();
  }

  download(path) {
    const href = URL.createObjectURL(new Blob([this.#FS.readFile(path)]));
    Object.assign(document.createElement('a'), { href, download: path.split('/').pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS_MAX);
  }

  async #take(files) {
    for (const file of files) {
      const path = `${UPLOADS}/${file.name}`;
      const copied = await this.#copy(file, path).then(() => true, console.warn);
      this.#tell(copied ? 'drop' : 'upload failed', path);
    }
  }

  async #copy(file, path) {
    if (file.size > BYTES_MAX) {
      throw new RangeError(`${file.name} is over ${BYTES_MAX} bytes`);
    }
    this.#FS.writeFile(path, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
  }
}
