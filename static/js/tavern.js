// Every page works without this script. With it, a form is sent once however often it is pressed,
// forms marked data-in-place update the page without a jump, and odds fill themselves in.
"use strict";

const tavern = (() => {
  const REGIONS = ["main", "who"];
  let queue = Promise.resolve();
  // Once a move leaves the page, its odds are of no use, and the door they were for may be gone.
  const leaving = new AbortController();

  function announce(text) {
    document.getElementById("announcer").textContent = text;
  }

  // Find a control in the new page by its id, or else by its form's URL and its own name and value.
  function findCounterpart(control) {
    if (control?.id) return document.getElementById(control.id);
    const url = control?.form?.getAttribute("action");
    const matches = (other) =>
      other.form?.getAttribute("action") === url &&
      other.name === control.name &&
      (other.tagName !== "BUTTON" || other.value === control.value);
    return url && [...document.querySelectorAll(control.tagName)].find(matches);
  }

  // Put a fetched page in place of this one, keeping the open sections and the focus. If the
  // focused control has gone, the part of the page that held it takes the focus.
  function swap(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const focused = document.activeElement;
    const byKeyboard = focused.matches("button:focus-visible");
    const hadResult = document.querySelector("[data-focus]");
    const containerId = focused.parentElement.closest("[id][tabindex='-1']")?.id;
    for (const open of document.querySelectorAll("details[open][id]")) {
      page.getElementById(open.id)?.setAttribute("open", "");
    }
    for (const id of REGIONS) {
      const fresh = page.getElementById(id);
      if (fresh) document.getElementById(id)?.replaceChildren(...fresh.childNodes);
    }
    document.title = page.title;
    const messages = [...document.querySelectorAll("[data-announce]")];
    announce(messages.map((item) => item.innerText).join(" "));
    const wanted = document.querySelector(hadResult && findCounterpart(focused) ? "#problems" : "#problems, [data-focus]");
    const next = wanted || findCounterpart(focused) || document.getElementById(containerId) || document.getElementById("main");
    next.focus({ preventScroll: !wanted });
    if (byKeyboard && next.tagName === "BUTTON") next.scrollIntoView({ block: "nearest" });
    document.querySelector("[data-reveal]")?.scrollIntoView({ block: "start" });
    document.dispatchEvent(new Event("tavern:swapped"));
  }

  // Post a form's fields and show the response. A redirect to another page comes as 204, and is followed.
  async function send(url, fields) {
    const headers = { "X-In-Place": location.pathname };
    const response = await fetch(url, { method: "POST", headers, body: new URLSearchParams(fields) });
    if (response.status === 204) return location.assign(response.headers.get("Location"));
    swap(await response.text());
  }

  function showOffline() {
    document.getElementById("problems")?.remove();
    const notice = Object.assign(document.createElement("p"), {
      id: "problems",
      className: "notice bad",
      role: "alert",
      tabIndex: -1,
      textContent: "The tavern did not answer. Check your connection, then try again.",
    });
    document.getElementById("main").prepend(notice);
    notice.focus();
  }

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (form.method !== "post" || event.defaultPrevented) return;
    if ("sent" in form.dataset) return event.preventDefault();
    const release = () => delete form.dataset.sent;
    if (!("repeats" in form.dataset)) form.dataset.sent = "";
    // A form that downloads a file, or whose page comes back from the history, must work again.
    if (!("inPlace" in form.dataset)) {
      leaving.abort();
      return void setTimeout(release, 2000);
    }
    event.preventDefault();
    const url = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
    const fields = new FormData(form, event.submitter);
    queue = queue.then(() => send(url, fields)).catch(showOffline).finally(release);
  });

  // Replace each link marked data-odds with its estimate. A busy server answers 202, so retry.
  async function fillOdds() {
    for (const link of document.querySelectorAll("a[data-odds]")) {
      link.ariaBusy = "true";
      for (let tries = 0; tries < 40 && link.isConnected; tries += 1) {
        const response = await fetch(link.href, { signal: leaving.signal }).catch(() => null);
        if (response?.status !== 202) {
          const html = await response?.text().catch(() => "");
          const page = new DOMParser().parseFromString(html ?? "", "text/html");
          const estimate = page.querySelector("[data-estimate]");
          if (estimate) link.replaceWith(estimate);
          break;
        }
        await new Promise((done) => setTimeout(done, 400 + Math.random() * 1200));
      }
      link.ariaBusy = null;
    }
  }

  document.addEventListener("click", (event) => {
    if (event.target.closest("[data-print]")) print();
  });

  // A fight's options are labelled with their chance against the target, so they follow it.
  document.addEventListener("change", (event) => {
    if (event.target.id !== "target") return;
    for (const option of document.querySelectorAll("option[data-labels]")) {
      option.textContent = JSON.parse(option.dataset.labels)[event.target.value];
    }
  });

  // The picked card may be off the screen, so its name is repeated beside the button.
  function showPickedNames() {
    for (const echo of document.querySelectorAll("[data-echo]")) {
      echo.textContent = document.querySelector(`[name="${echo.dataset.echo}"]:checked`)?.value ?? "none";
    }
  }

  function enhance() {
    for (const item of document.querySelectorAll("[data-needs-script]")) item.hidden = false;
    fillOdds();
  }

  document.addEventListener("change", showPickedNames);
  addEventListener("pageshow", showPickedNames);
  document.addEventListener("tavern:swapped", enhance);
  document.getElementById("problems")?.focus();
  enhance();
  return { announce, showOffline, send };
})();
