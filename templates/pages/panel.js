// A link to #r-ID or #s-ID shows that requirement or scenario beside the page.
const panel = document.getElementById("panel");
const PANEL_LINK = /^#([rs])-([\w.-]+)$/;
let trail = [];
let opener = null;

async function showPanel({ focus = true } = {}) {
  const hash = trail.at(-1);
  const [, kind, key] = hash.match(PANEL_LINK);
  const response = await fetch(`${document.body.dataset.suite}/panel/${kind}/${key}`);
  const body = await response.text();
  if (hash !== trail.at(-1)) return; // a later click has overtaken it
  const content = panel.querySelector("[data-content]");
  if (response.ok) content.innerHTML = body; // rendered, and escaped, by the server
  else content.textContent = JSON.parse(body).detail;
  panel.querySelector("[data-back]").hidden = trail.length < 2;
  panel.hidden = false;
  panel.scrollTop = 0;
  markShown(`main a[href="${trail[0]}"], mark[data-rule="${trail[0].slice(3)}"]`);
  if (focus) {
    history.replaceState(null, "", hash);
    document.querySelector(".shown")?.scrollIntoView({ block: "nearest" });
    panel.focus({ preventScroll: true });
  }
}

function markShown(selector) {
  for (const node of document.querySelectorAll("main .shown, main a, mark")) node.classList.toggle("shown", node.matches(selector));
}

function closePanel() {
  panel.hidden = true;
  trail = [];
  markShown(":root");
  history.replaceState(null, "", location.pathname + location.search);
  opener?.focus();
}

if (panel) {
  addEventListener("click", (event) => {
    const source = event.target.closest("a, mark[data-rule]");
    const hash = source?.dataset.rule ? `#r-${source.dataset.rule}` : source?.getAttribute("href");
    if (!PANEL_LINK.test(hash ?? "")) return;
    event.preventDefault();
    if (!panel.contains(source)) [trail, opener] = [[], source];
    trail.push(hash);
    showPanel();
  });
  panel.querySelector("[data-back]").addEventListener("click", () => trail.pop() && showPanel());
  panel.querySelector("[data-close]").addEventListener("click", closePanel);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !panel.hidden && !document.querySelector(":popover-open")) closePanel();
  });
  const first = document.querySelector("[data-open-first] a[href^='#']");
  if (PANEL_LINK.test(location.hash)) {
    trail = [location.hash];
    showPanel();
  } else if (first && matchMedia("(min-width: 1181px)").matches) {
    trail = [first.getAttribute("href")];
    showPanel({ focus: false });
  }
}
