"""What the blueprints share: forms, moves, errors, headers and templates. Internal."""
