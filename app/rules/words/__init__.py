"""One guessing engine for Snowman, Hangman and the dungeon's rune locks.

The caller passes in the words, the date and the daily secret. `puzzle` is the game itself. A round
(`rounds`) is a saved puzzle with its word's meaning. Rounds are dealt from `decks`, either of the
built-in words (`game_state`) or of a teacher's list (`lessons`).
"""
