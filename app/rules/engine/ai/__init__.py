"""How a combatant chooses its orders.

What does not change from turn to turn is worked out once and cached: a ``forecast`` of each action,
the ``options`` that are worth a look, and the ``matchup`` of the two sides. On a turn, a
``valuation`` says what damage, healing and conditions are worth now, and the ``planner`` weighs the
options by it. ``tactics`` is the way in.
"""
