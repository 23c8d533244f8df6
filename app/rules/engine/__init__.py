"""Battles under the fifth-edition rules. The engine names no spell, feature or monster.

Rows compile to a ``Profile``. A profile under its conditions has ``EffectiveStats``, and a
``Combatant`` adds what changes in a battle, such as hit points. ``turns`` plays a round, ``ai``
chooses each action, and ``effects`` resolves it into ``events``.
"""
