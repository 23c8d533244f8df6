// What is typed or ticked in a form marked data-keep is a draft until the server accepts that form.
// Drafts are stored for this tab and this hero, and come back whenever the form is shown again.
"use strict";

(() => {
  const SUBMITTED = "submitted-draft";
  const UNTYPED = ["hidden", "password", "file", "submit", "button"];

  const keyOf = (form) => `draft:${form.dataset.keep}:${form.querySelector("[name=hero]")?.value ?? ""}`;
  const keptForms = () => document.querySelectorAll("form[data-keep]");
  const read = (key) => JSON.parse(sessionStorage.getItem(key)) ?? {};
  const same = (values, others) => JSON.stringify(values) === JSON.stringify(others);
  const isTicked = (control) => control.type === "checkbox" || control.type === "radio";

  function write(key, draft) {
    if (Object.keys(draft).length) sessionStorage.setItem(key, JSON.stringify(draft));
    else sessionStorage.removeItem(key);
  }

  function controlsNamed(form, name) {
    return [...form.elements].filter((control) => control.name === name && !UNTYPED.includes(control.type));
  }

  function valuesOf(controls) {
    return controls.filter((control) => !isTicked(control) || control.checked).map((control) => control.value);
  }

  // The page may no longer offer a value that was drafted, in which case its own choice stands.
  function fill(controls, values) {
    const ticks = controls.filter(isTicked);
    const offered = ticks.filter((tick) => !tick.disabled && values.includes(tick.value));
    if (offered.length || ticks[0]?.type === "checkbox") {
      for (const tick of ticks) tick.checked = offered.includes(tick);
    }
    const rest = values.filter((value) => !ticks.some((tick) => tick.value === value));
    controls.filter((control) => !isTicked(control)).forEach((control, index) => {
      const choices = control.options && [...control.options].map((option) => option.value);
      if (index in rest && (!choices || choices.includes(rest[index]))) control.value = rest[index];
    });
  }

  function restore(form) {
    for (const [name, values] of Object.entries(read(keyOf(form)))) {
      const controls = controlsNamed(form, name);
      if (!controls.length || same(valuesOf(controls), values)) continue;
      fill(controls, values);
      controls[0].closest("details")?.setAttribute("open", "");
    }
  }

  // A value that a form arrives with is saved already, unless it is being shown again after a refusal.
  function dropSaved(form) {
    const isUnsaved = ([name, values]) => !same(valuesOf(controlsNamed(form, name)), values);
    write(keyOf(form), Object.fromEntries(Object.entries(read(keyOf(form))).filter(isUnsaved)));
  }

  function prepareForms() {
    // Back fills a form in by its position, even if the page now shows another hero.
    for (const form of document.querySelectorAll("form[data-keep], form:has([name=hero])")) {
      form.setAttribute("autocomplete", "off");
    }
    if (!document.getElementById("problems")) keptForms().forEach(dropSaved);
    keptForms().forEach(restore);
  }

  document.addEventListener("input", ({ target: { form, name } }) => {
    if (!form?.dataset.keep || !name) return;
    const controls = controlsNamed(form, name);
    if (controls.length) write(keyOf(form), { ...read(keyOf(form)), [name]: valuesOf(controls) });
  });

  // Whatever was typed while the form was on its way is still a draft.
  document.addEventListener("tavern:accepted", ({ detail: { form, fields, names } }) => {
    const draft = read(keyOf(form));
    for (const name of names ?? Object.keys(draft)) {
      if (same(draft[name], fields.getAll(name))) delete draft[name];
    }
    write(keyOf(form), draft);
  });

  // A form that loads a new page was accepted if that page came by a redirect.
  addEventListener("submit", ({ target: form, defaultPrevented }) => {
    if (!defaultPrevented) sessionStorage.setItem(SUBMITTED, form.dataset.keep ? keyOf(form) : "");
  });

  const [arrival] = performance.getEntriesByType("navigation");
  if (arrival?.redirectCount && arrival.type !== "back_forward") {
    sessionStorage.removeItem(sessionStorage.getItem(SUBMITTED));
  }
  sessionStorage.removeItem(SUBMITTED);

  // Whoever uses this browser after a player has left must not find their drafts.
  if (document.querySelector("[data-clears-drafts]")) sessionStorage.clear();

  document.addEventListener("tavern:swapped", prepareForms);
  document.addEventListener("tavern:refreshed", () => keptForms().forEach(restore));
  prepareForms();
})();
