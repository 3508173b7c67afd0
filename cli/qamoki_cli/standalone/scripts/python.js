// Starting Python from the downloaded bundles.

import { loadPyodide } from "../pyodide.js";
import release from "../release.js";
import { root } from "./files.js";

const HOME = "/qamoki";
const BYTECODE = "/bytecode";
const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);

// Compiling takes most of a first start, so its result is kept for the next.
const PREPARE = `
import gc, os, sys
gc.set_threshold(100_000)  # collections during imports slow every start
sys.dont_write_bytecode = False
if not os.path.exists(mark := "${BYTECODE}/${release.bundles.python.map(({ hash }) => hash.slice(0, 8)).join("")}"):
    import py_compile
    for module in list(sys.modules.values()):
        if (source := getattr(module, "__file__", None) or "").endswith(".py") and os.path.isfile(source):
            py_compile.compile(source)
    open(mark, "w").close()
`;

export async function startPython() {
  const take = startUnpacking();
  const sources = take("python");
  let bytecode;
  const pyodide = await load(await take("runtime"), sources, async (FS) => {
    const loading = sync((bytecode = mount(FS, BYTECODE)), true).catch(console.warn);
    write(FS, "python", await sources);
    await loading;
  });
  const { FS } = pyodide;
  pyodide.runPython(PREPARE);
  write(FS, "library", await take("library"));
  const library = pyodide.pyimport("qamoki_nlp.page.standalone");
  write(FS, "lexicon", await take("lexicon"));
  const ideas = await take("ideas");
  write(FS, "ideas", ideas);
  // Mapping a file copies it here, so the first copy can go.
  library.map_idea_tables();
  for (const path of ideas.keys()) FS.truncate(`/${path}`, 0);
  return { library, modules: pyodide.pyimport("sys").modules, home: mount(FS, HOME), bytecode };
}

// Copies a folder to the browser's database, or with `load` from it.
export const sync = (mount, load) =>
  new Promise((resolve, reject) => mount.type.syncfs(mount, load, (error) => (error ? reject(error) : resolve())));

// Gives a function that hands each bundle over once, and then keeps nothing of it.
function startUnpacking() {
  const worker = new Worker(new URL("unpacker.js", import.meta.url), { type: "module" });
  const [settlers, bundles] = [new Map(), new Map()];
  for (const name of Object.keys(release.bundles)) {
    bundles.set(name, new Promise((resolve, reject) => settlers.set(name, { resolve, reject })));
  }
  worker.onmessage = ({ data: { name, files, error } }) => {
    if (error) settlers.get(name).reject(new Error(error));
    else settlers.get(name).resolve(files);
    settlers.delete(name);
  };
  worker.onerror = ({ message }) => settlers.forEach(({ reject }) => reject(new Error(message ?? "unpacker.js")));
  return (name) => bundles.get(name).finally(() => bundles.delete(name));
}

async function load(runtime, sources, fsInit) {
  const addressOf = (bytes) => URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  const binary = runtime.get("pyodide.asm.wasm");
  // Pyodide would wait for ever on a binary that the browser cannot run.
  if (!WebAssembly.validate(binary)) throw new WebAssembly.CompileError();
  const { default: createPyodideModule } = await import(addressOf(runtime.get("pyodide.asm.mjs")));

  // Pyodide takes its binary from an address only.
  const network = fetch;
  self.fetch = async (address, ...more) =>
    `${address}`.endsWith(".wasm")
      ? new Response(binary, { headers: { "content-type": "application/wasm" } })
      : network(address, ...more);
  const loading = loadPyodide({
    indexURL: root.href,
    packageBaseUrl: root.href,
    createPyodideModule,
    stdLibURL: addressOf(EMPTY_ZIP), // the bundle has it, unzipped
    lockFileContents: { info: release.pyodide, packages: {} },
    env: { QAMOKI_HOME: HOME, PYTHONPYCACHEPREFIX: BYTECODE },
    fsInit,
  });
  const [pyodide] = await Promise.all([loading, sources]);
  self.fetch = network;
  return pyodide;
}

function mount(FS, folder) {
  FS.mkdirTree(folder);
  return FS.mount(FS.filesystems.IDBFS, {}, folder).mount;
}

function write(FS, bundle, files) {
  // Python trusts its bytecode while a source keeps its date, so the date stands for the bundle.
  const date = 1000 * release.bundles[bundle].reduce((mixed, { hash }) => mixed ^ parseInt(hash.slice(0, 7), 16), 0);
  const folders = new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(`/${folder}`);
  for (const [path, content] of files) {
    FS.writeFile(`/${path}`, content, { canOwn: true });
    FS.utime(`/${path}`, date, date);
  }
}
