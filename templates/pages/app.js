{% include "reports/report.js" %}

{% include "pages/forms.js" %}

{% include "pages/panel.js" %}

const local = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
for (const time of document.querySelectorAll("time")) time.textContent = local.format(new Date(time.dateTime));
// At phone width the tabs scroll sideways.
for (const tab of document.querySelectorAll(".tabs [aria-current]")) tab.parentElement.scrollLeft = tab.offsetLeft - 120;

async function follow(box) {
  const [bar, stages] = box.children;
  for (let wait = 200; ; wait = Math.min(wait * 1.1, 2000)) {
    const response = await fetch(`/api/jobs/${box.dataset.job}`).catch(() => null); // the server may be restarting
    if (response && response.status < 500) {
      const job = await response.json();
      if (!["queued", "running"].includes(job.state)) return location.reload();
      if (job.stage && job.stage !== stages.lastElementChild.textContent) {
        stages.append(Object.assign(document.createElement("li"), { textContent: job.stage }));
      }
      if (job.total) bar.value = job.done / job.total;
      else bar.removeAttribute("value");
    }
    await new Promise((resume) => setTimeout(resume, wait));
  }
}
document.querySelectorAll("[data-job]").forEach(follow);
