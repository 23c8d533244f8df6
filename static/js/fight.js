// The fight page: the moves follow the foe, the friend and the bonus action that are picked.
"use strict";

(() => {
  const all = (selector) => document.querySelectorAll(selector);
  const picked = (name) => document.querySelector(`.battle [name=${name}]:checked`);

  function showChances() {
    const matchup = picked("target")?.dataset.matchup;
    if (!matchup) return;
    for (const part of all("[data-labels]")) {
      part.textContent = (part.dataset.title ?? "") + JSON.parse(part.dataset.labels)[matchup];
    }
  }

  const friendsName = () => picked("friend")?.dataset.name;

  function showFriend() {
    const name = friendsName();
    if (name) for (const part of all("[data-friend]")) part.textContent = name;
  }

  // The suggested bonus action gives way to any action, and each button says whether it stays.
  // One that the player picks rules out the actions that cannot go with it.
  function showBonus() {
    const option = document.getElementById("bonus")?.selectedOptions[0];
    if (!option) return;
    const isOwn = !option.defaultSelected;
    const whom = "ally" in option.dataset ? ` for ${friendsName() ?? "you"}` : "";
    for (const button of all(".battle [name=action]")) {
      button.disabled = isOwn && (button.dataset.clashes ?? "").split(" ").includes(option.dataset.clash);
      const note = button.querySelector("[data-bonus]");
      if (!note) continue;
      if (button.disabled) note.textContent = `not with ${option.value}`;
      else if (!isOwn && note.dataset.bonus !== option.value) note.textContent = "no bonus action";
      else note.textContent = option.value && button.id === "play" ? `+ ${option.value}${whom}` : "";
    }
  }

  function update() {
    showChances();
    showFriend();
    showBonus();
  }

  function closeMenu() {
    document.querySelector(".more[open]")?.removeAttribute("open");
  }

  // The menu lies over the page, so it gives way to whatever else is reached for.
  for (const type of ["focusin", "click"]) {
    document.addEventListener(type, ({ target }) => target.closest(".more, #main:focus, .tap-guard") || closeMenu());
  }
  document.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape") return;
    target.closest(".more")?.querySelector("summary").focus();
    closeMenu();
  });

  document.addEventListener("tavern:swapping", ({ detail: fresh }) => {
    fresh.getElementById("sums")?.toggleAttribute("checked", Boolean(document.getElementById("sums")?.checked));
  });
  document.addEventListener("tavern:swapped", () => {
    update();
    // The move that was pressed may now be folded away, or gone.
    if (document.activeElement.matches("body, #main")) document.getElementById("play")?.focus({ preventScroll: true });
  });
  document.addEventListener("change", update);
  addEventListener("pageshow", update);

  // On a phone the fight needs the whole screen, so a new page starts below the tavern's beam.
  const battle = document.querySelector(".battle");
  if (battle?.offsetHeight >= innerHeight && !scrollY && !document.querySelector("main > .notice")) battle.scrollIntoView();
})();
