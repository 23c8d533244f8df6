"""How a combatant chooses its orders. ``tactics`` is the way in.

What does not change from turn to turn is worked out once and cached: a ``forecast`` of each action,
the ``options`` that are worth a look, and the ``matchup`` of the two sides, from each one's
``harm`` and ``output``.

On a turn, a ``valuation`` says what damage, ``healing`` and ``conditions`` are worth now. It reads
the foes' intents (``threats``), what those put each ally in (``perils``) and the spells that hang
on each caster (``upkeep``). The ``weigher`` adds up an option's effects, and the ``planner`` takes
the pair that is worth most after its ``prices``. The ``alternatives`` to that pair are for playouts
to judge.

The weights were set by playouts: see docs/figures.md.
"""
