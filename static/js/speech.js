// Says the word in its list's language, where the browser has a voice for that language.
"use strict";

(() => {
  if (!window.speechSynthesis) return;
  const byId = (id) => document.getElementById(id);

  // A voice on the device comes first, since any other sends the word to its maker.
  function voiceFor(language) {
    const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.split(/[-_]/)[0] === language);
    return voices.find((voice) => voice.localService) ?? voices[0];
  }

  function offerVoice() {
    const button = byId("speak");
    if (!button || !voiceFor(button.dataset.language)) return;
    button.hidden = false;
    byId("no-voice")?.remove();
  }

  document.addEventListener("click", ({ target }) => {
    if (target.id !== "speak") return;
    const voice = voiceFor(target.dataset.language);
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(target.dataset.speak), { voice, lang: voice.lang }));
  });

  // Browsers load their voices some time after the page.
  speechSynthesis.addEventListener("voiceschanged", offerVoice);
  document.addEventListener("tavern:swapped", offerVoice);
  offerVoice();
})();
