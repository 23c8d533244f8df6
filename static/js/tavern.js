// Every page works without its scripts. This one fills in odds, and makes the small improvements.
"use strict";

(() => {
  // Once a move leaves the page, its odds are of no use, and the door they were for may be gone.
  const leaving = new AbortController();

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

  // A name under "Something else" wins over the list above it, so picking from the list clears it.
  document.addEventListener("change", ({ target }) => {
    const isPick = target.matches("[type=radio], select:not([data-else] *)");
    const typed = isPick && target.closest("fieldset")?.querySelector("[data-else] [type=text]");
    if (!typed?.value) return;
    typed.value = "";
    typed.dispatchEvent(new Event("input", { bubbles: true }));
  });

  // The picked card may be off the screen, so its name is repeated beside the button.
  function showPickedNames() {
    for (const echo of document.querySelectorAll("[data-echo]")) {
      const valueOf = (selector) => document.querySelector(selector)?.value;
      const name = echo.dataset.echo;
      echo.textContent = valueOf(`[name="else:${name}"]`) || valueOf(`[name="${name}"]:checked`) || "none";
    }
  }

  function enhance() {
    for (const item of document.querySelectorAll("[data-needs-script]")) item.hidden = false;
    fillOdds();
  }

  document.addEventListener("change", showPickedNames);
  addEventListener("pageshow", showPickedNames);
  document.addEventListener("tavern:swapped", enhance);
  document.addEventListener("tavern:leaving", () => leaving.abort());
  enhance();
})();
