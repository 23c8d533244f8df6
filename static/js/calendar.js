// Tells the server when this player's day begins, and counts down to the next one.
"use strict";

(() => {
  const YEAR_SECONDS = 365 * 24 * 60 * 60;
  const offset = -new Date().getTimezoneOffset();
  const cookie = `utc_offset=${offset}`;
  const isReported = () => document.cookie.split("; ").includes(cookie);
  const wasReported = isReported();
  document.cookie = `${cookie}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;

  // A page that was drawn for another zone may offer the wrong day.
  const drawnFor = document.querySelector("[data-utc-offset]")?.dataset.utcOffset;
  if (drawnFor && Number(drawnFor) !== offset && !wasReported && isReported()) location.reload();

  function countDown() {
    for (const time of document.querySelectorAll("time[data-countdown]")) {
      const minutes = Math.ceil((new Date(time.dateTime) - Date.now()) / 60_000);
      const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : "";
      time.textContent = minutes > 0 ? `in ${hours}${minutes % 60} min` : "now: reload the page";
    }
  }

  countDown();
  setInterval(countDown, 20_000);
})();
