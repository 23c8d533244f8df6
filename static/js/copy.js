// A data-copy button copies the field that it names. Without this script the text can be selected.
"use strict";

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const text = document.getElementById(button.dataset.copy);
  text.select();
  try {
    await navigator.clipboard.writeText(text.value);
  } catch {
    // A school's own server may be plain HTTP, where there is no Clipboard API.
    if (!document.execCommand("copy")) return;
  }
  button.firstChild.textContent = "Copied";
  page.announce("Copied.");
});
