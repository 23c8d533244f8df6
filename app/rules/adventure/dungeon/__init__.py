"""The dungeon: three doors at each step, a dragon who owes for the beer, and the deeps below.

``run`` is the saved state. ``gate`` starts a run, ``doors`` deals and prices the doors, and
``progress`` moves the hero through them. ``trials``, ``locks`` and ``camp_and_treasure`` play the
rooms that are not fights, which pay through ``rewards`` and ``loot`` and hurt through ``hazards``.
``spoils`` is the choice of three rewards after a keeper or a deadly room. ``deeps`` sizes the
fights of floors 6 to 20 to the hero.
"""
