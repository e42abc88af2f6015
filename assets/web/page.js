// Runs after textual-serve's script, which builds the terminal in `window.onload`.

const terminal = document.getElementById("terminal");
const buildTerminal = window.onload;
const isInState = (name) => document.body.classList.contains(name);

terminal.dataset.sessionWebsocketUrl = `ws://${location.host}/play`;

// The terminal measures its cells once, so the font must be there first.
window.onload = () => document.fonts.load('1em "Roboto Mono"').finally(buildTerminal);

function takeKeys() {
  if (isInState("-closed")) {
    document.querySelector("#ended a").focus();
  } else if (isInState("-loaded")) {
    terminal.querySelector("textarea").focus();
  }
}

new MutationObserver(takeKeys).observe(document.body, { attributeFilter: ["class"] });
window.addEventListener("click", takeKeys);

// The terminal would take these from the browser: paste, reload and full screen.
window.addEventListener(
  "keydown",
  (event) => {
    const isPaste = event.ctrlKey && !event.altKey && event.keyCode === "V".charCodeAt(0);
    if (isPaste || event.key === "F5" || event.key === "F11") {
      event.stopPropagation();
    }
  },
  { capture: true },
);
