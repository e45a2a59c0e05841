// A form with data-api="METHOD /path" is sent to the API: as it is if it has files, and otherwise as JSON.
function say(form, text, tone) {
  form.querySelector(":scope > .finding")?.remove();
  if (!text) return;
  const note = Object.assign(document.createElement("p"), { className: `finding ${tone}`, textContent: text, role: "alert" });
  form.append(note);
  note.scrollIntoView({ block: "nearest" });
}

function edited(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  return field.options ? !field.selectedOptions[0].defaultSelected : field.value !== field.defaultValue;
}

function asJson(form) {
  const data = new FormData(form);
  const values = {};
  for (const field of form.querySelectorAll("[name]")) {
    if ("changedOnly" in form.dataset && !field.required && !edited(field)) continue;
    if (field.type === "checkbox") values[field.name] = data.getAll(field.name);
    else if (!field.value) values[field.name] = JSON.parse(field.dataset.empty ?? "null");
    else values[field.name] = "json" in field.dataset ? JSON.parse(field.value) : field.value;
  }
  return JSON.stringify(form.dataset.under ? { [form.dataset.under]: values } : values);
}

function requestFor(form) {
  const [method, path] = form.dataset.api.split(" ");
  const url = new URL(path, location);
  if (["GET", "DELETE"].includes(method)) return new Request(url, { method });
  if (!form.querySelector("[type=file]")) {
    return new Request(url, { method, body: form.dataset.body ?? asJson(form), headers: { "Content-Type": "application/json" } });
  }
  const body = new FormData(form);
  for (const field of form.querySelectorAll("[name]")) {
    if ("query" in field.dataset) url.searchParams.set(field.name, field.value);
    if (!field.value) body.delete(field.name);
  }
  return new Request(url, { method, body });
}

async function send(form) {
  const response = await fetch(requestFor(form));
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).detail ?? response.statusText);
  const file = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/);
  if (file) {
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: file[1] }).click();
    say(form, "");
  } else if (response.status === 202) location.assign(`/jobs/${(await response.json()).job}`);
  else if (form.dataset.done) say(form, form.dataset.done, "pass");
  else if (form.dataset.then) location.assign(form.dataset.then);
  else location.reload();
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.api) return;
  event.preventDefault();
  if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  form.ariaBusy = "true";
  say(form, form.dataset.busy, "judged");
  try {
    await send(form);
  } catch (error) {
    say(form, error instanceof TypeError ? "The server did not answer, or the upload was over its limit." : error.message, "fail");
  }
  form.ariaBusy = null;
});

// The file input covers its zone, so the browser does the dropping.
for (const zone of document.querySelectorAll(".drop")) {
  for (const name of ["dragenter", "dragleave", "drop"]) {
    zone.addEventListener(name, () => zone.classList.toggle("over", name === "dragenter"));
  }
  zone.addEventListener("change", ({ target }) => {
    const chip = (file) => Object.assign(document.createElement("span"), { className: "badge judged", textContent: file.name });
    zone.querySelector(".chosen").replaceChildren(...[...target.files].map(chip));
  });
}
