// One intention is one action. For a moment after a tap, and again when the answer puts something
// else in its place, an invisible guard covers the tapped control and takes any second tap.
"use strict";

(() => {
  const DOUBLE_TAP_MS = 400;
  const LAST_TAP = "last-tap";
  const guard = Object.assign(document.createElement("div"), { className: "tap-guard" });
  let tap = null;
  let timer;

  const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest("a[href], button");
  const countsEveryTap = (control) => control.form?.dataset.repeats === "";

  // What a control does, which is the same for the control that replaces it in a new page.
  function purposeOf(control) {
    const fields = control.form?.querySelectorAll("[type=hidden]:not([name=turn], [name=csrf_token])") ?? [];
    const values = control.form?.matches("[data-newest]") ? [] : [...fields].map((field) => field.value);
    const url = control.href ?? control.getAttribute("formaction") ?? control.form?.getAttribute("action");
    return String([url, control.id, control.name, control.value, values]);
  }

  function cover({ left, top, width, height }) {
    Object.assign(guard.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    document.body.append(guard);
    clearTimeout(timer);
    timer = setTimeout(() => guard.remove(), DOUBLE_TAP_MS);
  }

  function isStillThere({ x, y, purpose }) {
    const under = document.elementsFromPoint(x, y).find((element) => element !== guard);
    const control = under?.closest("a[href], button");
    return Boolean(control) && purposeOf(control) === purpose;
  }

  addEventListener("pointerdown", ({ target, button, clientX: x, clientY: y }) => {
    if (target === guard) return;
    const control = button === 0 && controlAt(x, y);
    tap = control ? { control, x, y, purpose: purposeOf(control), box: control.getBoundingClientRect() } : null;
  });

  // A button that is replaced while a finger is on it gets no click, so treat the release as one.
  addEventListener("pointerup", ({ clientX: x, clientY: y }) => {
    if (!tap || tap.clicked || tap.control.isConnected) return;
    const control = controlAt(x, y);
    if (control?.form && purposeOf(control) === tap.purpose) {
      control.click();
      cover(tap.box);
    }
  });

  addEventListener("click", ({ target }) => {
    if (!tap || tap.clicked || target === guard) return;
    tap.clicked = true;
    if (!countsEveryTap(tap.control)) cover(tap.box);
  }, { capture: true });

  // The guard must not take the focus from the control beneath it.
  guard.addEventListener("mousedown", (event) => event.preventDefault());

  // A scroll is no tap, and nothing needs guarding once the player has turned to the keyboard.
  addEventListener("pointercancel", () => (tap = null));
  addEventListener("keydown", () => {
    if (tap?.clicked) tap = null;
  });

  for (const type of ["tavern:swapped", "tavern:failed"]) {
    document.addEventListener(type, () => tap && !isStillThere(tap) && cover(tap.box));
  }

  addEventListener("pagehide", () => {
    if (tap) sessionStorage.setItem(LAST_TAP, JSON.stringify(tap.box));
    tap = null;
  });

  const lastBox = JSON.parse(sessionStorage.getItem(LAST_TAP));
  sessionStorage.removeItem(LAST_TAP);
  if (lastBox) cover(lastBox);
})();
