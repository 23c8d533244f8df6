// The dock's advantage switch belongs to the roll form. This makes it count for spells too.
"use strict";

document.addEventListener("formdata", ({ target, formData }) => {
  const mode = document.querySelector("#roll-form [name=mode]:checked")?.value;
  if (mode && target.matches(".follows-mode") && !formData.get("mode")) formData.set("mode", mode);
});
