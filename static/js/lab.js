// Keeps the lab's address in step with its set-up, which is changed in place, and reads out its answer.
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

  let announced;
  new MutationObserver(() => {
    const verdict = document.querySelector("[data-estimate]:not([data-odds]) .verdict");
    if (verdict && verdict !== announced) page.announce(verdict.textContent);
    announced = verdict;
  }).observe(document.getElementById("main"), { childList: true, subtree: true });

  addEventListener("popstate", () => {
    if (location.search !== current) location.reload();
  });
})();
