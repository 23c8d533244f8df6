"""One guessing engine for Snowman, Hangman and the dungeon's rune locks.

It is handed its words, the date and the daily secret. `puzzle` is the game itself, and needs
nothing else here. A `round` is a puzzle as it is saved, with its meaning. Rounds are dealt from
`decks` to a `seat` (the built-in words) or a `lesson` (a teacher's list).
"""
