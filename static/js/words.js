// The word games work without this script. With it, times are local, and a private link opens
// its list.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);

  function showLocalTimes() {
    for (const time of document.querySelectorAll("time[data-local]")) {
      const moment = new Date(time.dateTime);
      if (!moment.getTimezoneOffset()) continue;
      const clock = moment.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
      time.textContent = `${clock} your time (midnight UTC)`;
    }
  }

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

  document.addEventListener("tavern:swapped", showLocalTimes);
  addEventListener("hashchange", openPrivateLink);
  showLocalTimes();
  openPrivateLink();
})();
