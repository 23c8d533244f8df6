// The style sheet shows the pane that holds the address's fragment. A browser forgets that element
// once the page is updated in place, so this marks its pane as current, and its link with it.
"use strict";

(() => {
  const paneAtFragment = () => document.getElementById(location.hash.slice(1))?.closest(".pane");
  const currentPane = () => document.querySelector(".pane.current") ?? document.querySelector(".pane");

  function mark(root, { id }) {
    for (const pane of root.querySelectorAll(".pane")) pane.classList.toggle("current", pane.id === id);
    for (const link of root.querySelectorAll(".dock nav a")) link.ariaCurrent = link.getAttribute("href") === `#${id}` ? "true" : null;
  }

  // No fragment means the first pane. One outside the panes, such as the skip link's, changes nothing.
  addEventListener("hashchange", () => {
    mark(document, location.hash ? paneAtFragment() ?? currentPane() : document.querySelector(".pane"));
  });
  document.addEventListener("tavern:swapping", ({ detail: fresh }) => mark(fresh, currentPane()));
  mark(document, paneAtFragment() ?? currentPane());
})();
