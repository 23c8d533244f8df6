// Sends forms. One marked data-in-place updates the page without a jump. Presses made while the
// server is answering wait their turn, and a press that is already waiting is not made twice.
"use strict";

const moves = (() => {
  const TIMEOUT_MS = 30_000;
  const RESEND_MS = 2000;
  const waiting = []; // Presses not yet answered, the first of them on its way.

  const actionOf = (form) => form.getAttribute("action");
  const buttonsOf = (form) => [...form.elements].filter((control) => control.type === "submit");
  const describe = (button) => String([button.id, button.name, button.value, button.ariaLabel, button.getAttribute("formaction")]);

  // Fields as text, without the two that differ from one page to the next.
  function summarise(fields) {
    return String([...fields].filter(([name]) => name !== "turn" && name !== "csrf_token"));
  }

  // What a form stands for: its hidden fields, and the cards that it offers to choose from.
  function subjectOf(form) {
    const hidden = [...form.querySelectorAll("[type=hidden]")].map((field) => [field.name, field.value]);
    const cards = [...form.querySelectorAll("label:has([type=radio])")].map((card) => card.textContent);
    return summarise(hidden) + cards;
  }

  // Find a press's form and button in the page as it now is. They may have gone.
  function locate({ form: original, button: pressed }) {
    const found = [...document.forms]
      .filter((form) => actionOf(form) === actionOf(original))
      .map((form) => ({
        form,
        button: pressed && buttonsOf(form).find((button) => describe(button) === describe(pressed)),
        unchanged: subjectOf(form) === subjectOf(original),
      }))
      .filter(({ button }) => button || !pressed);
    return found.find(({ unchanged }) => unchanged) ?? found[0];
  }

  function markWaiting() {
    for (const button of document.querySelectorAll("button.waiting")) button.classList.remove("waiting");
    for (const press of waiting) locate(press)?.button?.classList.add("waiting");
  }

  // Post a press and show the response. Return whether the presses behind it still make sense.
  async function sendInPlace({ form, button, url, fields }) {
    const response = await fetch(url, {
      method: "POST",
      headers: { "X-In-Place": location.pathname },
      body: new URLSearchParams(fields),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    const leaves = response.status === 204; // A redirect to another page.
    if (response.status >= 500 || !(leaves || fresh.getElementById("main"))) throw new Error("No page came back");
    if (response.ok) document.dispatchEvent(new CustomEvent("tavern:accepted", { detail: { form, fields } }));
    if (leaves) location.assign(response.headers.get("Location"));
    else page.swap(fresh, button ?? buttonsOf(form)[0]);
    return !leaves && (response.ok || response.status === 422);
  }

  // Have the browser send a form that loads a page, with the values that it had when it was pressed.
  function sendAndLeave({ fields }, { form, button }) {
    form.addEventListener("formdata", ({ formData }) => {
      for (const name of new Set(formData.keys())) formData.delete(name);
      for (const [name, value] of fields) formData.append(name, value);
    }, { once: true });
    waiting.length = 0;
    form.requestSubmit(button);
  }

  // Give a press the hidden fields that its form has now, in place of those that it had.
  function takeHiddenFields({ form: original, fields }, form) {
    for (const { name } of original.querySelectorAll("[type=hidden]")) fields.delete(name);
    for (const { name, value } of form.querySelectorAll("[type=hidden]")) fields.append(name, value);
  }

  // A press takes the newest turn number only if its form says what it said before. Otherwise the
  // server refuses it as out of date.
  async function send(press) {
    const current = locate(press);
    if (!current) return true;
    const turn = current.form.querySelector("[name=turn]");
    if (turn && current.unchanged) press.fields.set("turn", turn.value);
    if ("newest" in current.form.dataset) takeHiddenFields(press, current.form);
    if ("inPlace" in press.form.dataset) return sendInPlace(press);
    sendAndLeave(press, current);
    return false;
  }

  async function sendWaiting() {
    try {
      while (waiting.length && (await send(waiting[0]))) {
        waiting.shift();
        markWaiting();
      }
    } catch {
      page.showFailure(waiting[0].button ?? buttonsOf(waiting[0].form)[0]);
    }
    waiting.length = 0;
    markWaiting();
  }

  function enqueue(form, button, fields = new FormData(form, button)) {
    const url = button?.getAttribute("formaction") ?? actionOf(form);
    const isRepeat = waiting.some((press) => press.url === url && summarise(press.fields) === summarise(fields));
    if (isRepeat && !("repeats" in form.dataset)) return;
    if (waiting.push({ form, button, url, fields }) === 1) sendWaiting();
    markWaiting();
  }

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (form.method !== "post" || event.defaultPrevented) return;
    if ("inPlace" in form.dataset || waiting.length) {
      event.preventDefault();
      return enqueue(form, event.submitter);
    }
    if ("sent" in form.dataset) return event.preventDefault();
    // A form that downloads a file, or whose page comes back from the history, must work again.
    form.dataset.sent = "";
    setTimeout(() => delete form.dataset.sent, RESEND_MS);
    document.dispatchEvent(new Event("tavern:leaving"));
  });

  return { enqueue };
})();
