"""The shapes of content rows, and the ``Compendium`` that holds a set of them."""
