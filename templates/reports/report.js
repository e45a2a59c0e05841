// A link may point at, or into, something folded or filtered away.
function reveal() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  for (let node = target; node; node = node.parentElement) {
    if (node.tagName === "DETAILS") node.open = true;
    node.hidden = false;
  }
  target?.scrollIntoView();
}
addEventListener("hashchange", reveal);
reveal();

for (const bar of document.querySelectorAll(".filter")) {
  const section = bar.closest("section");
  bar.addEventListener("input", () => {
    const words = bar.querySelector("input").value.toLowerCase();
    const tag = bar.querySelector("select").value;
    const items = [...section.querySelectorAll("[data-tags]")];
    for (const item of items) {
      const tagged = !tag || item.dataset.tags.split(" ").includes(tag);
      item.hidden = !(tagged && item.textContent.toLowerCase().includes(words));
    }
    for (const group of section.querySelectorAll(".group")) {
      group.hidden = !group.querySelector("[data-tags]:not([hidden])");
    }
    bar.querySelector("output").value = `${items.filter((item) => !item.hidden).length} of ${items.length}`;
  });
}
