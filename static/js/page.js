// Changes the page in place: swaps in a response, and puts a refusal where the player is looking.
"use strict";

const page = (() => {
  const REGIONS = ["main", "who"];
  const byId = (id) => document.getElementById(id);

  function announce(text) {
    byId("announcer").textContent = text;
  }

  // Find a control in the new page by its id, or else by its form's URL and its own name and value.
  function findCounterpart(control) {
    if (control?.id) return byId(control.id);
    const url = control?.form?.getAttribute("action");
    const matches = (other) =>
      other.form?.getAttribute("action") === url &&
      other.name === control.name &&
      (other.tagName !== "BUTTON" || other.value === control.value);
    return url && [...document.querySelectorAll(control.tagName)].find(matches);
  }

  function replaceRegions(fresh) {
    document.dispatchEvent(new CustomEvent("tavern:swapping", { detail: fresh }));
    for (const open of document.querySelectorAll("details[open][id]")) {
      fresh.getElementById(open.id)?.setAttribute("open", "");
    }
    for (const id of REGIONS) {
      const region = fresh.getElementById(id);
      if (region) byId(id)?.replaceChildren(...region.childNodes);
    }
    document.title = fresh.title;
  }

  // Put a fetched page in place of this one, keeping the open sections, the focus and the caret.
  // If the focused control has gone, the part of the page that held it takes the focus.
  function swap(fresh, pressed) {
    const focused = document.activeElement;
    const { selectionStart, selectionEnd } = focused;
    const byKeyboard = focused.matches("button:focus-visible");
    const hadResult = document.querySelector("[data-focus]");
    const containerId = focused.parentElement.closest("[id][tabindex='-1']")?.id;
    const pressedAt = findCounterpart(pressed)?.getBoundingClientRect().top;
    replaceRegions(fresh);
    announce([...document.querySelectorAll("[data-announce]")].map((item) => item.innerText).join(" "));
    const counterpart = findCounterpart(focused);
    const result = !(hadResult && counterpart) && document.querySelector("[data-focus]");
    const next = result || counterpart || byId(containerId) || byId("main");
    next.focus({ preventScroll: !result });
    if (byKeyboard && next.tagName === "BUTTON") next.scrollIntoView({ block: "nearest" });
    document.querySelector("[data-reveal]")?.scrollIntoView({ block: "start" });
    if (byId("problems")) showRefusal(findCounterpart(pressed), pressedAt);
    document.dispatchEvent(new Event("tavern:swapped"));
    if (next === counterpart && next.selectionStart != null) next.setSelectionRange(selectionStart, selectionEnd);
  }

  // The first field that the error summary links to, if its error is also written beside it.
  function refusedField() {
    const id = document.querySelector("#problems a[href^='#']")?.hash.slice(1);
    return byId(`${id}-error`) && byId(id)?.matches("input, select, textarea") ? byId(id) : null;
  }

  function placeBeside(notice, control) {
    const dock = control.closest(".dock");
    const row = control.closest("li");
    if (dock) return dock.prepend(notice);
    if (row) return row.append(notice);
    let block = control.closest("form") ?? control;
    while (block.parentElement.id !== "main" && getComputedStyle(block.parentElement).display !== "block") {
      block = block.parentElement;
    }
    block.after(notice);
  }

  function bringIntoView(element) {
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  // The pressed control stays where it was on the screen, and the reason comes to it.
  function showRefusal(pressed, pressedAt) {
    const summary = byId("problems");
    const field = refusedField();
    const isShown = pressed?.getClientRects().length;
    if (isShown && !field && summary.parentElement.id === "main") placeBeside(summary, pressed);
    if (isShown && !pressed.closest(".dock")) scrollBy(0, pressed.getBoundingClientRect().top - pressedAt);
    if (field) byId(`${field.id}-error`).scrollIntoView({ block: "nearest" });
    bringIntoView(field ?? summary);
  }

  // Say that a request got no answer. The page is left as it is, with all that was typed in it.
  function showFailure(pressed) {
    const notice = Object.assign(document.createElement("p"), {
      id: "problems",
      className: "notice bad",
      role: "alert",
      tabIndex: -1,
      textContent: byId("announcer").dataset.noAnswer,
    });
    byId("problems")?.remove();
    const control = findCounterpart(pressed);
    if (control) placeBeside(notice, control);
    else byId("main").prepend(notice);
    bringIntoView(notice);
    document.dispatchEvent(new Event("tavern:failed"));
  }

  // A page that loads with a refusal starts at the summary, unless its field is too far from there.
  function showLoadedRefusal() {
    const field = refusedField();
    if (field && field.getBoundingClientRect().bottom > innerHeight) {
      field.focus({ preventScroll: true });
      field.scrollIntoView({ block: "center" });
    } else {
      byId("problems")?.focus();
    }
  }

  // The answer to a POST takes the address of the form's page, so that a reload or Back shows that
  // page and never sends the form again.
  if ("posted" in document.body.dataset) {
    const fromHere = document.referrer.startsWith(`${location.origin}/`);
    history.replaceState(null, "", fromHere ? document.referrer : location.href);
  }
  showLoadedRefusal();
  return { announce, showFailure, swap };
})();
