"""The mechanics of spells, a file for each kind."""

from app.rules.engine.mechanics.spells import aids, harms, triggers

TRIGGERS, TIMES = triggers.TRIGGERS, triggers.TIMES
SPECIALS = {**aids.SPECIALS, **harms.SPECIALS}
APPRAISALS = {**aids.APPRAISALS, **harms.APPRAISALS}
