// The worker that engine.js starts: Pyodide, with camp in it.
let pyodide, answer;

async function get(address) {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(`${address} could not be fetched`);
  return answer;
}

const unpacked = async (address) =>
  new Response((await get(address)).body.pipeThrough(new DecompressionStream("deflate"))).blob();

async function start({ runtime, camp }) {
  const [{ loadPyodide }, , python, ...zips] = await Promise.all([
    import(`${runtime}/pyodide.mjs`),
    // Pyodide would wait for ever if it could not get this, so find that out here.
    get(`${runtime}/pyodide.asm.wasm`).then((wasm) => wasm.blob()),
    ...[`${runtime}/python.pack`, `${runtime}/modules.pack`, camp].map(unpacked),
  ]);
  pyodide = await loadPyodide({ indexURL: `${runtime}/`, stdLibURL: URL.createObjectURL(python) });
  for (const zip of zips) pyodide.unpackArchive(await zip.arrayBuffer(), "zip");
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
