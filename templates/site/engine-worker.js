// The worker that engine.js starts: Pyodide, with camp in it.
let pyodide, answer;

async function unpacked(address) {
  const packed = await fetch(address);
  if (!packed.ok) throw new Error(`${address.split("/").pop()} could not be fetched`);
  return new Response(packed.body.pipeThrough(new DecompressionStream("deflate"))).blob();
}

async function start({ runtime, camp }) {
  const [{ loadPyodide }, python, ...zips] = await Promise.all([
    import(`${runtime}/pyodide.mjs`),
    ...[`${runtime}/python.pack`, `${runtime}/modules.pack`, camp].map(unpacked),
    // Pyodide would wait for ever if it could not get this, so find that out here.
    fetch(`${runtime}/pyodide.asm.wasm`).then((wasm) => wasm.blob()).then(() => null),
  ]);
  pyodide = await loadPyodide({ indexURL: `${runtime}/`, stdLibURL: URL.createObjectURL(python) });
  for (const zip of zips.filter(Boolean)) pyodide.unpackArchive(await zip.arrayBuffer(), "zip");
  answer = pyodide.pyimport("camp.browser").answer;
}

function call({ id, name, args, file }) {
  if (file) pyodide.FS.writeFile("/given.zip", file);
  const answered = answer(name, JSON.stringify(args), (progress) => postMessage({ id, progress }));
  if (typeof answered === "string") return JSON.parse(answered);
  const result = answered.toJs();
  answered.destroy();
  return { result };
}

onmessage = async ({ data }) => {
  try {
    postMessage({ id: data.id, ...(data.addresses ? await start(data.addresses) : call(data)) });
  } catch (error) {
    console.error(error);
    postMessage({ id: data.id, error: error.message.trim().split("\n").at(-1) });
  }
};
