// The word games work without this script. With it, a private link opens its list.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);

  // A private link keeps its key in the fragment, which is never sent; the form posts it instead.
  function openPrivateLink() {
    const field = document.querySelector("[data-from-fragment]");
    if (!field || !/^#[0-9a-f]{8,}$/i.test(location.hash)) return;
    field.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    field.form.submit();
  }

  // The Hint button goes once it is used, so the hint takes the focus.
  document.addEventListener("tavern:accepted", ({ detail: { form } }) => {
    if (form.id !== "hinting") return;
    document.addEventListener("tavern:swapped", () => byId("meaning")?.focus({ preventScroll: true }), { once: true });
  });

  addEventListener("hashchange", openPrivateLink);
  openPrivateLink();
})();
