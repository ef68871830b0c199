// On every page. Once the page is whole and playable, it brings up the engine behind it.

const isShell = document.getElementById("shell") !== null;
// Until the engine's own navigation is here, Back into a page that it showed loads that afresh.
const reload = () => location.reload();
addEventListener("popstate", reload);

function sayOffline(state) {
  document.documentElement.dataset.offline = state;
}

async function bringUpEngine() {
  if (isShell) {
    const { chooseLanguage } = await import("./engine/shell-language.js");
    chooseLanguage(document.getElementById("release").dataset.root);
  }
  const { takeOver } = await import("./engine/taking-over.js");
  removeEventListener("popstate", reload);
  sayOffline(await takeOver(isShell));
}

if (isShell) bringUpEngine();
else if (window.WebAssembly && !navigator.connection?.saveData) {
  // If the network fails just now, the page carries on with the server.
  const start = () => bringUpEngine().catch(() => sayOffline("failed"));
  addEventListener("load", () => setTimeout(start));
} else sayOffline("unwanted");
