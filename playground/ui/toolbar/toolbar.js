const KEYS = { PageDown: "forward", PageUp: "back", n: "notes", h: "hide", Escape: "present" };

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".root");
  const tell = (action) => setTriggerValue("action", action);
  const timeline = () => (window.timeline?.bar?.isConnected ? window.timeline : null);
  if (root.html !== data.html) root.innerHTML = root.html = data.html;
  document.documentElement.lang = data.language;

  root.onclick = ({ target }) => {
    const { action } = target.dataset;
    if (action) tell(action === "share" ? `share/${timeline()?.cursor ?? ""}` : action);
  };

  const onKey = (event) => {
    const key = KEYS[event.key] ?? KEYS[event.key.toLowerCase()] ?? event.key.match(/^\d$/)?.[0];
    const clicker = key === "forward" || key === "back";
    const typing = event.composedPath()[0].matches("input[type=text], textarea");
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!data.presenting || !key || modified || (typing && !clicker)) return;
    if (document.querySelector("[role=dialog]")) return;
    event.preventDefault();
    if (!(clicker && timeline()?.click(key === "forward"))) tell(key);
  };
  // Capturing, so that the Escape that closes a dialog still finds it open.
  document.removeEventListener("keydown", root.onKey, true);
  document.addEventListener("keydown", (root.onKey = onKey), true);
  return () => document.removeEventListener("keydown", onKey, true);
}
