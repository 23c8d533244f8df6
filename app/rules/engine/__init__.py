"""Fifth-edition fights. The engine is handed its rows, and names no spell, feature or monster.

Rows compile to a ``Profile``; a profile under some conditions is a ``Stance``; a ``Combatant`` is
a stance with wounds. ``turns`` plays a round, ``effects`` resolves an action into ``events``, and
``tactics`` chooses one by its ``forecast``.
"""
