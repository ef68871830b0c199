// Runs Python. The first message says where its parts are, and each later one is a request.

const PATIENCE_MS = 60_000;

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return response.arrayBuffer();
}

async function start({ runtime, source, root, publicRoot, searches }) {
  const parts = Promise.all([download(`${runtime}libraries.zip`), download(source)]);
  const loading = import(`${runtime}pyodide.mjs`).then(({ loadPyodide }) =>
    loadPyodide({
      indexURL: runtime,
      stderr: console.warn,
    }),
  );
  const archives = await parts;
  // Pyodide only warns, and waits for ever, if the browser will not compile it.
  const impatience = setTimeout(() => reportError(new Error("No start.")), PATIENCE_MS);
  const pyodide = await loading;
  clearTimeout(impatience);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: "/app" });
  pyodide.runPython("import sys; sys.path.insert(0, '/app')");
  const facts = pyodide.FS.readFile("/app/engine.json", { encoding: "utf8" });
  const engine = pyodide
    .pyimport("fewest.engine.answering")
    .Engine(facts, root, publicRoot, searches);
  self.onmessage = ({ data }) => answer(engine, data);
  postMessage({ assets: JSON.parse(facts).release.assets });
}

function answer(engine, { method, route, type, body, isAlone, language }) {
  const result = engine.answer(method, route, type, body, isAlone, language);
  const [status, headers, content] = result.toJs({ dict_converter: Object.fromEntries });
  result.destroy();
  postMessage({ status, headers, content }, [content.buffer]);
}

self.onmessage = ({ data }) => start(data);
// Only a thrown error reaches the page, and a rejected promise is none.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  reportError(event.reason);
};
