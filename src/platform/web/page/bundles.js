// The files that tools/ports/web/assemble packs. They are compressed already, since a plain web
// server would send them as they are.

// `onBytes` is told the size of each piece that arrives.
export async function fetchPacked(name, onBytes = () => {}) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  }
  const counter = new TransformStream({
    transform(piece, controller) {
      onBytes(piece.length);
      controller.enqueue(piece);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// A bundle is a line of JSON that lists [name, size] for each file, and then their bytes. The files
// are made read-only, since nothing written among them would be stored.
export function unpack(FS, folder, bundle) {
  let at = bundle.indexOf('\n'.charCodeAt(0)) + 1;
  const files = JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)));
  for (const [name, size] of files) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, bundle.subarray(at, at + size), { canOwn: true });
    FS.chmod(path, 0o444);
    at += size;
  }
}
