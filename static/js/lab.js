// Keeps the lab's address in step with its set-up, which is changed in place.
"use strict";

(() => {
  const shownAddress = () => document.querySelector("[data-address]")?.dataset.address;
  // A faulty address stays as it came, so that a reload tells of its faults again.
  if (!document.getElementById("problems") || "posted" in document.body.dataset) {
    history.replaceState(null, "", shownAddress());
  }
  let current = location.search;

  document.addEventListener("tavern:swapped", () => {
    const address = shownAddress();
    if (address && address !== location.pathname + location.search) history.pushState(null, "", address);
    current = location.search;
  });

  addEventListener("popstate", () => {
    if (location.search !== current) location.reload();
  });
})();
