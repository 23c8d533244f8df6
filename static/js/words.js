// The word games work without this script. With it, a real keyboard guesses, fast typing loses no
// letter, and a result or a link is copied with one press.
"use strict";

(() => {
  const DOUBLE_TAP_MS = 500;
  const waiting = []; // Moves not yet answered, the first of them on its way.
  const pressedAt = new Map();
  let touchedKey = null;
  let unsent = "";
  let instant = true;

  const byId = (id) => document.getElementById(id);
  const keyAt = (event) => event.target.closest?.("#keys button");

  function markWaiting() {
    for (const key of document.querySelectorAll("#keys button")) {
      key.classList.toggle("waiting", waiting.some((move) => move.letter === key.value));
    }
  }

  // Each move takes its form from the latest page, since that holds the current turn number.
  async function sendWaiting() {
    try {
      for (; waiting.length; waiting.shift()) {
        const { form: id, letter } = waiting[0];
        const form = byId(id);
        if (!form) continue;
        const fields = new FormData(form);
        if (letter !== undefined) fields.set("letter", letter);
        await tavern.send(form.getAttribute("action"), fields);
        if (id === "hinting") byId("meaning")?.focus({ preventScroll: true });
      }
    } catch {
      waiting.length = 0;
      tavern.showOffline();
    }
    markWaiting();
  }

  function enqueue(move) {
    if (waiting.push(move) === 1) sendWaiting();
    markWaiting();
  }

  function guess(typed) {
    const letter = typed.replace(/^[A-Z]$/, (capital) => capital.toLowerCase());
    const sinceLast = performance.now() - (pressedAt.get(letter) ?? -Infinity);
    pressedAt.set(letter, performance.now());
    if (sinceLast < DOUBLE_TAP_MS || waiting.some((move) => move.letter === letter)) return;
    enqueue({ form: "keys", letter });
  }

  document.addEventListener("keydown", (event) => {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    const printable = [...(event.key ?? "")].length === 1 && event.key !== " ";
    if (!instant || shortcut || !printable || !byId("keys") || event.target.id === "letter") return;
    event.preventDefault();
    if (!event.repeat) guess(event.key);
  });

  // This listens in the capture phase, to run before the handler that every page shares.
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.matches("#keys, #typing, #hinting")) return;
    event.preventDefault();
    if (form.id === "hinting") return enqueue({ form: form.id });
    if (form.id === "keys") return guess(event.submitter.value);
    guess(byId("letter").value.trim());
    byId("letter").value = unsent = "";
  }, true);

  // A key that is replaced while a finger is on it gets no click, so treat the release as one.
  document.addEventListener("pointerdown", (event) => {
    touchedKey = event.button === 0 ? keyAt(event) : null;
  });
  document.addEventListener("pointerup", (event) => {
    const key = keyAt(event);
    if (key && touchedKey?.value === key.value && !touchedKey.isConnected) guess(key.value);
  });

  document.addEventListener("input", (event) => {
    if (event.target.id === "letter") unsent = event.target.value;
    if (event.target.id === "instant") instant = event.target.checked;
  });

  document.addEventListener("click", async (event) => {
    const button = event.target.closest("[data-copy]");
    if (!button) return;
    const text = byId(button.dataset.copy);
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
    } catch {
      // A school's own server may be plain HTTP, where there is no Clipboard API.
      if (!document.execCommand("copy")) return;
    }
    button.firstChild.textContent = "Copied";
    tavern.announce("Copied.");
  });

  function showLocalTimes() {
    for (const time of document.querySelectorAll("time[data-local]")) {
      const moment = new Date(time.dateTime);
      if (!moment.getTimezoneOffset()) continue;
      const clock = moment.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
      time.textContent = `${clock} your time (midnight UTC)`;
    }
  }

  // A private link keeps its key in the fragment, which is never sent; the form posts it instead.
  function openPrivateLink() {
    const field = document.querySelector("[data-from-fragment]");
    if (!field || !/^#[0-9a-f]{8,}$/i.test(location.hash)) return;
    field.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    field.form.submit();
  }

  document.addEventListener("tavern:swapped", () => {
    if (byId("keys")) {
      byId("instant").checked = instant;
      if (unsent) byId("letter").value = unsent;
    }
    showLocalTimes();
    markWaiting();
  });
  addEventListener("hashchange", openPrivateLink);
  showLocalTimes();
  openPrivateLink();
})();
