// A key link keeps its secret in the fragment, which is never sent. This puts it in the form, for
// the player to send if they agree. Without the script they paste it there themselves.
"use strict";

(() => {
  function takeKeyFromAddress() {
    const field = document.querySelector("[data-key]");
    if (!field || !/^#[0-9a-f]{8,}$/i.test(location.hash)) return;
    field.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
  }

  async function copyKeyLink({ target: button }) {
    const field = document.getElementById("key-link");
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = "Copied";
      page.announce("The link is copied.");
    } catch {
      page.announce("The link is selected, ready to copy.");
    }
  }

  document.getElementById("copy-key")?.addEventListener("click", copyKeyLink);
  addEventListener("hashchange", takeKeyFromAddress);
  takeKeyFromAddress();
})();
