// Copies a link, and keeps a party's page current. Each poll is answered at once, with 204 if
// nothing has changed, so no request holds one of the server's threads.
"use strict";

(() => {
  const POLL_MS = 4000;
  const RETRY_MS = 15_000;
  const party = document.getElementById("party");
  let timer;
  let isPolling = false;

  async function copyLink(button) {
    const field = document.getElementById(button.dataset.copy);
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = "Copied";
      page.announce("The link is copied.");
    } catch {
      page.announce("The link is selected, ready to copy.");
    }
  }

  // Only the heroes are replaced, so whatever is being typed below them stays.
  function showChanges(fresh) {
    party.dataset.poll = fresh.dataset.poll;
    const news = [...fresh.querySelectorAll("[data-departure]")].filter(({ id }) => !document.getElementById(id));
    const focused = party.contains(document.activeElement) && document.activeElement;
    party.replaceChildren(...fresh.childNodes);
    if (focused) (document.getElementById(focused.id) ?? party).focus({ preventScroll: true });
    if (news.length) page.announce(news.map((word) => word.textContent).join(" "));
  }

  // Return whether the page is now current.
  async function refresh() {
    const response = await fetch(party.dataset.poll, { signal: AbortSignal.timeout(RETRY_MS) });
    if (response.status === 204) return true;
    if (!response.ok && response.status !== 404) return false;
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("party");
    // The party was deleted, or this browser was signed out. Its address says which.
    if (fresh) showChanges(fresh);
    else location.replace(new URL(response.url).pathname);
    return true;
  }

  async function poll() {
    clearTimeout(timer);
    if (document.hidden || isPolling) return;
    isPolling = true;
    const isCurrent = await refresh().catch(() => false);
    isPolling = false;
    document.getElementById("stale").hidden = isCurrent;
    timer = setTimeout(poll, isCurrent ? POLL_MS : RETRY_MS);
  }

  document.addEventListener("click", ({ target }) => {
    if (target.matches("[data-copy]")) copyLink(target);
  });

  if (party) {
    document.addEventListener("visibilitychange", poll);
    timer = setTimeout(poll, POLL_MS);
  }
})();
