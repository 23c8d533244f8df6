// Tells the server when this player's day begins, and counts down to the next one.
"use strict";

(() => {
  const YEAR_SECONDS = 365 * 24 * 60 * 60;
  const offset = () => -new Date().getTimezoneOffset();
  const cookie = () => `utc_offset=${offset()}`;
  const isReported = () => document.cookie.split("; ").includes(cookie());

  function report() {
    document.cookie = `${cookie()}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  }

  function countDown() {
    for (const time of document.querySelectorAll("time[data-countdown]")) {
      // Read without its offset, midnight is the browser's own, even if the clocks change first.
      const midnight = new Date(time.dateTime.replace(/[+-]\d\d:\d\d$/, ""));
      const minutes = Math.ceil((midnight - Date.now()) / 60_000);
      const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : "";
      time.textContent = minutes > 0 ? `in ${hours}${minutes % 60} min` : "now: reload the page";
    }
  }

  const wasReported = isReported();
  report();
  // A page that was drawn for another zone may offer the wrong day.
  const drawnFor = document.querySelector("[data-utc-offset]")?.dataset.utcOffset;
  if (drawnFor && Number(drawnFor) !== offset() && !wasReported && isReported()) location.reload();

  countDown();
  setInterval(countDown, 20_000);
  document.addEventListener("tavern:swapped", countDown);
  // A tab may stay open through a journey, or a change of the clocks.
  document.addEventListener("submit", report, { capture: true });
})();
