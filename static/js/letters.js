// Lets a real keyboard guess letters, in the word games and on rune locks.
"use strict";

(() => {
  // Guessing a letter twice can cost a life, so a doubled letter in a typed word counts once.
  const REPEAT_MS = 500;
  const guessedAt = new Map();
  let typed = ""; // What was sent from the text box, until it is answered.
  let unsent = "";
  let instant = true;

  const byId = (id) => document.getElementById(id);

  function guess(text) {
    const letter = text.replace(/^[A-Z]$/, (capital) => capital.toLowerCase());
    const sinceLast = performance.now() - (guessedAt.get(letter) ?? -Infinity);
    guessedAt.set(letter, performance.now());
    if (sinceLast < REPEAT_MS) return;
    const keys = byId("keys");
    const fields = new FormData(keys);
    fields.set("letter", letter);
    moves.enqueue(keys, [...keys.querySelectorAll("button")].find((key) => key.value === letter), fields);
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
    if (!event.target.matches("#keys, #typing")) return;
    event.preventDefault();
    if (event.target.id === "keys") return guess(event.submitter.value);
    typed = byId("letter").value.trim();
    guess(typed);
    byId("letter").value = unsent = "";
  }, { capture: true });

  document.addEventListener("input", ({ target }) => {
    if (target.id === "letter") unsent = target.value;
    if (target.id === "instant") instant = target.checked;
  });

  document.addEventListener("tavern:failed", () => {
    guessedAt.clear();
    if (typed && !unsent) byId("letter").value = typed;
  });

  document.addEventListener("tavern:swapped", () => {
    typed = "";
    if (!byId("keys")) return;
    byId("instant").checked = instant;
    if (unsent) byId("letter").value = unsent;
  });
})();
