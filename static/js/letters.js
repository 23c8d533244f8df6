// Lets a real keyboard guess letters, in the word games and on rune locks.
"use strict";

(() => {
  // Guessing a letter twice can cost a life, so a doubled letter in a typed word counts once.
  const REPEAT_MS = 500;
  const KEYS_OFF = "letter-keys-off";
  const guessedAt = new Map();
  let typed = ""; // What was sent from the text box, until it is answered.
  let unsent = "";
  let wasInBox = false;
  let accenting = false; // Whether the text box has the focus only to finish a dead key's letter.

  const byId = (id) => document.getElementById(id);

  // AltGr, or a Mac's Option, is how many keyboards type letters such as ł and ß.
  function isShortcut(event) {
    if (event.getModifierState("AltGraph")) return false;
    const isOptionLetter = /^(?![a-z])\p{Script=Latin}$/iu.test(event.key);
    return event.ctrlKey || event.metaKey || (event.altKey && !isOptionLetter);
  }

  // Enter presses the key that has the focus, which would guess its letter again.
  function leaveKeys() {
    if (document.activeElement.matches("#keys button")) document.activeElement.blur();
  }

  function showChoice() {
    if (byId("instant")) byId("instant").checked = !localStorage.getItem(KEYS_OFF);
  }

  function guess(text) {
    // The box has the word's language, which decides whether a small I is i or ı.
    const letter = text.toLocaleLowerCase(byId("letter").lang || "en");
    const sinceLast = performance.now() - (guessedAt.get(letter) ?? -Infinity);
    guessedAt.set(letter, performance.now());
    if (sinceLast < REPEAT_MS) return;
    const keys = byId("keys");
    const fields = new FormData(keys);
    fields.set("letter", letter);
    moves.enqueue(keys, [...keys.querySelectorAll("button")].find((key) => key.value === letter), fields);
  }

  function guessFromBox() {
    typed = byId("letter").value.trim();
    guess(typed);
    byId("letter").value = unsent = "";
  }

  function finishAccent() {
    if (!accenting) return;
    accenting = false;
    if (byId("letter").value) guessFromBox();
    byId("letter").blur();
  }

  document.addEventListener("keydown", (event) => {
    if (!byId("instant")?.checked || event.target.id === "letter") return;
    // A dead key or an input method can only build its letter in a text box.
    if (event.key === "Dead" || event.key === "Process") {
      accenting = true;
      byId("letter").focus({ preventScroll: true });
      return byId("letter").select();
    }
    const printable = [...(event.key ?? "")].length === 1 && event.key !== " ";
    if (!printable || isShortcut(event)) return;
    event.preventDefault();
    leaveKeys();
    if (!event.repeat) guess(event.key);
  });

  document.addEventListener("compositionend", finishAccent);

  // A click that came from the keyboard has no detail, and its key keeps the focus.
  document.addEventListener("click", ({ detail }) => detail && leaveKeys());

  // This listens in the capture phase, to run before the handler that every page shares.
  document.addEventListener("submit", (event) => {
    if (!event.target.matches("#keys, #typing")) return;
    event.preventDefault();
    if (event.target.id === "keys") return guess(event.submitter.value);
    guessFromBox();
  }, { capture: true });

  document.addEventListener("input", ({ target, isComposing }) => {
    if (target.id === "instant") localStorage.setItem(KEYS_OFF, target.checked ? "" : "yes");
    if (target.id !== "letter") return;
    unsent = target.value;
    if (!isComposing) finishAccent();
  });

  document.addEventListener("tavern:failed", () => {
    guessedAt.clear();
    if (typed && !unsent) byId("letter").value = typed;
  });

  document.addEventListener("tavern:swapping", () => (wasInBox = document.activeElement.id === "letter"));

  document.addEventListener("tavern:swapped", () => {
    typed = "";
    showChoice();
    if (!byId("keys")) return;
    if (unsent) byId("letter").value = unsent;
    // A refusal takes the focus, but whoever was using the box wants it for their next letter.
    if (wasInBox) byId("letter").focus({ preventScroll: true });
  });

  showChoice();
})();
