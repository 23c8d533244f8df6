// Filters a list of spells to pick from, and shows a spell's full text without leaving the page.
// The server does the searching. A card that does not match is only hidden, so its pick is sent.
"use strict";

(() => {
  const TYPING_MS = 200;
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const partsOf = (filter) => all(filter, "[data-part]");
  const typed = new Map(); // By the control's id, since the builder replaces a question as it saves.
  let timer;

  async function fetchPage(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error("No page came back");
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }

  function queryOf(filter) {
    const given = partsOf(filter).filter((control) => control.value.trim());
    return String(new URLSearchParams(given.map((control) => [control.dataset.part, control.value])));
  }

  // A search opens each level that has a match. When it is cleared, they are as they were before.
  function showShelf(shelf, searching) {
    shelf.hidden = !shelf.querySelector(".pick:not([hidden])");
    if (searching) {
      shelf.dataset.wasOpen ??= shelf.open;
      shelf.open = true;
    } else if (shelf.dataset.wasOpen) {
      shelf.open = shelf.dataset.wasOpen === "true";
      delete shelf.dataset.wasOpen;
    }
  }

  function describe(cards) {
    const shown = cards.filter((card) => !card.hidden).length;
    const kept = cards.filter((card) => card.hidden && card.control.checked).length;
    return `Showing ${shown} of ${cards.length}.${kept ? ` Hidden, and still picked: ${kept}.` : ""}`;
  }

  // Show only the named spells or, with no names, all of them.
  function show(filter, names, message) {
    const group = filter.closest("fieldset");
    const cards = all(group, ".pick");
    for (const card of cards) card.hidden = Boolean(names) && !names.has(card.control.value);
    for (const shelf of all(group, ".shelf")) showShelf(shelf, Boolean(names));
    filter.querySelector("[role=status]").textContent = message ?? (names ? describe(cards) : "");
    filter.querySelector("button").hidden = !names;
  }

  async function search(filter) {
    const query = queryOf(filter);
    if (!query) return show(filter, null);
    const found = await fetchPage(`${filter.dataset.filter}?${query}`).catch(() => null);
    if (query !== queryOf(filter)) return;
    if (!found) return show(filter, null, "The tavern did not answer, so every spell is shown.");
    show(filter, new Set(all(found, "[data-spell]").map((entry) => entry.dataset.spell)));
  }

  function clear(filter) {
    for (const control of partsOf(filter)) {
      control.value = "";
      typed.delete(control.id);
    }
    show(filter, null);
    partsOf(filter)[0].focus();
  }

  function enhance() {
    for (const instead of all(document, "[data-filter] [data-instead]")) {
      const filter = instead.parentElement;
      instead.nextElementSibling.hidden = false;
      instead.remove();
      for (const control of partsOf(filter)) control.value = typed.get(control.id) ?? "";
      search(filter);
    }
  }

  async function read(link) {
    const fresh = await fetchPage(link.href).catch(() => null);
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const text = fresh?.getElementById("spell") ?? make("p", { className: "panel", textContent: "The tavern did not answer. Try again." });
    const reader = make("dialog", { className: "reader", ariaLabel: link.ariaLabel ?? link.textContent });
    const closer = make("form", { method: "dialog" });
    closer.append(make("button", { textContent: "Close" }));
    reader.append(text, closer);
    reader.addEventListener("click", ({ target }) => target === reader && reader.close());
    reader.addEventListener("close", () => reader.remove());
    document.querySelector(".reader")?.remove();
    document.body.append(reader);
    reader.showModal();
  }

  // A search is no answer, so the scripts that save answers and keep drafts must not hear of it.
  for (const type of ["input", "change"]) {
    document.addEventListener(type, (event) => {
      const filter = event.target.closest("[data-filter]");
      if (!filter) return;
      event.stopPropagation();
      if (type === "change") return;
      typed.set(event.target.id, event.target.value);
      clearTimeout(timer);
      timer = setTimeout(search, TYPING_MS, filter);
    }, { capture: true });
  }

  // Picking a radio button drops a pick that may be hidden.
  document.addEventListener("change", ({ target }) => {
    const group = target.closest("fieldset");
    if (!group?.querySelector(".pick[hidden]")) return;
    group.querySelector("[data-filter] [role=status]").textContent = describe(all(group, ".pick"));
  });

  // Enter in the search box would send the form.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input[data-part]")) event.preventDefault();
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-read]");
    if (event.target.matches("[data-filter] button")) clear(event.target.closest("[data-filter]"));
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    read(link);
  });

  document.addEventListener("tavern:refreshed", enhance);
  document.addEventListener("tavern:swapped", enhance);
  enhance();
})();
