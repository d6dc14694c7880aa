export default function ({ data, setTriggerValue }) {
  // On the window, since the component is mounted anew on every page.
  if (window.keeping?.session !== data.session) {
    window.keeping = { session: data.session, saved: 0 };
    const { drafts, ...rest } = wholeProgress(); // the editor reads its drafts by itself
    if (Object.keys(rest).length > 1) setTriggerValue("stored", JSON.stringify(rest));
  }
  const fresh = data.changes.filter(([serial]) => serial > window.keeping.saved);
  for (const [serial, part, key, value] of fresh) {
    save(part, key, value);
    window.keeping.saved = Math.max(window.keeping.saved, serial);
  }
}
