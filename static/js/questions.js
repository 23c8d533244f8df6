// The questions work without this script. With it, picks and points are counted as they are made,
// and the guided builder saves each one at once, so that the sheet beside it keeps up.
"use strict";

(() => {
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const picked = (root) => all(root, "input:checked:not([data-else] *)").map((input) => input.value);
  const unsaved = new Set();
  let saving = null;

  function showCount(group, text, invalid) {
    const count = group.querySelector("[data-count]");
    if (count && count.textContent !== text) count.textContent = text;
    count?.classList.toggle("invalid", invalid);
  }

  function countPicks(group) {
    const have = picked(group).length;
    const spare = group.dataset.picks - have;
    const short = spare > 0 && !("optional" in group.dataset);
    const advice = spare < 0 ? `: untick ${-spare}` : short ? `: pick ${spare} more` : "";
    const total = spare > 0 && !short ? have : `${have} of ${group.dataset.picks}`;
    showCount(group, `${total} picked${advice}`, Boolean(advice));
  }

  function countPoints(group) {
    const costs = all(group, "option:checked").map((option) => Number(option.dataset.cost));
    const spent = costs.reduce((sum, cost) => sum + cost);
    const over = spent - group.dataset.points;
    const advice = over > 0 ? `: ${over} too many` : "";
    showCount(group, `${spent} of ${group.dataset.points} points spent${advice}`, over > 0);
  }

  function recount() {
    all(document, "[data-picks]").forEach(countPicks);
    all(document, "[data-points]").forEach(countPoints);
    for (const select of all(document, "[data-swaps] select")) select.dataset.was = select.value;
    for (const line of all(document, "[data-picked]")) {
      const names = picked(line.closest("details")).join(", ") || "nothing";
      line.textContent = names[0].toUpperCase() + names.slice(1);
    }
  }

  // Each number is used once, so the score that had it takes the one just given up.
  function swapScores(select) {
    const others = all(select.closest("[data-swaps]"), "select").filter((one) => one !== select);
    const duplicate = others.find((other) => other.value === select.value);
    if (!duplicate) return;
    duplicate.value = select.dataset.was;
    duplicate.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // Update the other questions from the response, but never one that the player is using.
  function refreshQuestions(latest, answered) {
    let previous = null;
    for (const stale of all(document, ".question")) {
      if (!latest.getElementById(stale.id)) stale.remove();
    }
    for (const fresh of all(latest, ".question")) {
      const shown = document.getElementById(fresh.id);
      const inUse = shown === answered || unsaved.has(shown) || shown?.contains(document.activeElement);
      if (!shown) {
        if (previous) previous.after(fresh);
        else document.getElementById("questions").prepend(fresh);
      } else if (!inUse) {
        for (const details of all(fresh, "details")) details.open = document.getElementById(details.id)?.open;
        shown.querySelector("fieldset").replaceWith(fresh.querySelector("fieldset"));
      }
      previous = shown ?? fresh;
    }
  }

  // An answer that is refused, such as one half made, waits for the next change or for a button.
  async function save(form, question) {
    const fields = new URLSearchParams(new FormData(form));
    fields.set("go", form.dataset.saves);
    fields.delete("asked");
    for (const typed of all(form, "[data-else] :is(input, select)")) fields.delete(typed.name);
    if (question) fields.set("asked", question.querySelector("[name=asked]").value);
    const response = await fetch(form.getAttribute("action"), { method: "POST", body: fields });
    if (response.status >= 500) throw new Error("No page came back");
    if (!response.ok) return;
    const latest = new DOMParser().parseFromString(await response.text(), "text/html");
    if (latest.querySelector("[data-saves]")?.dataset.saves !== form.dataset.saves) return;
    unsaved.delete(question);
    const saved = [...form.elements].filter((control) => control.closest(".question") === question && !control.closest("[data-else]"));
    const detail = { form, fields, names: saved.map((control) => control.name) };
    document.dispatchEvent(new CustomEvent("tavern:accepted", { detail }));
    for (const part of all(document, "[data-live]")) {
      const fresh = latest.getElementById(part.id);
      if (fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes);
    }
    refreshQuestions(latest, question);
    (question ?? form).querySelector(".error")?.remove();
    if (!form.querySelector(".error")) document.getElementById("problems")?.remove();
    const messages = all(latest, ".notice.good").map((notice) => notice.textContent);
    document.getElementById("news").textContent = messages.join(" ");
    document.dispatchEvent(new Event("tavern:refreshed"));
    recount();
  }

  function showUnsaved() {
    document.getElementById("news").textContent = "The tavern did not answer. Next will save this step.";
  }

  document.addEventListener("change", ({ target }) => {
    if (target.closest("[data-swaps]")) swapScores(target);
    recount();
    if (!target.form?.dataset.saves || target.closest("[data-else]")) return;
    const question = target.closest(".question");
    if (question) unsaved.add(question);
    if (target.closest("fieldset")?.querySelector(".invalid")) return;
    const thisSave = Promise.resolve(saving)
      .then(() => save(target.form, question))
      .catch(showUnsaved)
      .then(() => {
        if (saving === thisSave) saving = null;
      });
    saving = thisSave;
  });

  // A button waits for the saves before it, or an older answer could land on top of a newer one.
  function waitForSaves(event) {
    if (!saving) return;
    event.preventDefault();
    const { target: form, submitter } = event;
    const currentButton = () => [...form.elements].find((other) => other.type === "submit" && other.value === submitter?.value);
    saving.then(() => form.requestSubmit(currentButton()));
  }

  document.addEventListener("submit", waitForSaves, { capture: true });
  document.addEventListener("tavern:swapped", recount);
  addEventListener("pageshow", recount);
})();
