// Every page works without its scripts. This one fills in odds, and makes the small improvements.
"use strict";

(() => {
  // Once a move leaves the page, its odds are of no use, and the door they were for may be gone.
  let leaving = new AbortController();
  let followed = new WeakSet();
  const LAZY_MS = 1000;
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const progressOf = (estimate) => Number(estimate.querySelector("[data-progress]")?.dataset.progress ?? 1);

  // Replace an estimate with a sharper one, keeping the focus and whatever was unfolded.
  function sharpen(old, fresh) {
    const [before, after] = [old, fresh].map((part) => [...part.querySelectorAll("a, button, summary")]);
    const focus = before.indexOf(document.activeElement);
    const folds = fresh.querySelectorAll("details");
    old.querySelectorAll("details").forEach(({ open }, index) => folds[index]?.toggleAttribute("open", open));
    old.replaceWith(fresh);
    after[focus]?.focus({ preventScroll: true });
    const news = fresh.querySelector("[data-announce]");
    if (news) page.announce(news.textContent);
  }

  // Ask for an estimate until it is final. The server stops work on one that nobody asks about.
  async function follow(shown, { signal }) {
    const address = shown.dataset.odds || shown.href;
    followed.add(shown);
    // A player who moves on at once costs the server no playouts.
    if ("lazy" in shown.dataset) await pause(LAZY_MS);
    for (let misses = 0; misses < 5 && shown.isConnected && !signal.aborted; ) {
      followed.add(shown);
      shown.ariaBusy = "true";
      const response = await fetch(address, { signal }).catch(() => null);
      const html = await response?.text().catch(() => "");
      const fresh = new DOMParser().parseFromString(html ?? "", "text/html").querySelector("[data-estimate]");
      // After a restart the server begins again, and the page keeps the better figure meanwhile.
      if (fresh && (shown.href || progressOf(fresh) > progressOf(shown))) {
        sharpen(shown, fresh);
        shown = fresh;
        if (response.status === 202) shown.dataset.odds = address;
      }
      if (html && ![202, 429, 503].includes(response.status)) break;
      misses = response?.status === 202 ? 0 : misses + 1;
      const seconds = Number(response?.headers.get("Retry-After")) || 2;
      await pause(seconds * (800 + Math.random() * 400));
    }
    if (signal.aborted) return;
    followed.delete(shown);
    shown.ariaBusy = null;
  }

  function fillOdds() {
    for (const odds of document.querySelectorAll("[data-odds]")) {
      if (!followed.has(odds)) follow(odds, leaving);
    }
  }

  document.addEventListener("click", (event) => {
    if (event.target.closest("[data-print]")) print();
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
  // Back may bring the page out of the browser's cache, with its odds unfinished.
  addEventListener("pageshow", () => {
    if (!leaving.signal.aborted) return;
    [leaving, followed] = [new AbortController(), new WeakSet()];
    fillOdds();
  });
  enhance();
})();
