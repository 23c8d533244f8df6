"""Read the word lists that teachers paste or upload.

A file becomes text (`files`), the text becomes rows (`rows`), and the rows become words and clues
(`reader`). Whatever the teacher has not chosen on the way is guessed (`guesses`).
"""
