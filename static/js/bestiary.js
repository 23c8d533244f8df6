// Searches the bestiary as its form is filled in. The server does the searching, as without this.
"use strict";

(() => {
  const form = document.getElementById("search");
  let timer;
  let latest;

  async function search() {
    latest?.abort();
    latest = new AbortController();
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    const address = query.size ? `${form.action}?${query}` : form.action;
    const html = await fetch(address, { signal: latest.signal }).then((response) => response.text()).catch(() => "");
    const found = new DOMParser().parseFromString(html, "text/html").getElementById("found");
    if (!found) return;
    document.getElementById("found").replaceWith(found);
    document.getElementById("announcer").textContent = found.querySelector("#count").firstChild.textContent;
    history.replaceState(null, "", address);
  }

  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, 200);
  });
})();
