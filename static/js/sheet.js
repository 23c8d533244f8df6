// Every change replaces the whole sheet. This restores notes that were typed but not yet saved.
"use strict";

{
  let draft = null;
  const heroOf = (notes) => notes.form.elements.hero.value;

  document.addEventListener("input", ({ target }) => {
    if (target.id === "notes") draft = { hero: heroOf(target), text: target.value };
  });

  document.addEventListener("tavern:swapped", () => {
    const notes = document.getElementById("notes");
    if (!notes || draft?.hero !== heroOf(notes)) return;
    if (notes.value === draft.text.trim()) draft = null;
    else notes.value = draft.text;
  });
}
