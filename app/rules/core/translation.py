"""The mark for text that is written in one place and translated in another."""

# Each language, by its own name. All but English have a catalogue in app/translations.
PAGE_LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}


def N_(text: str) -> str:  # noqa: N802 (gettext's usual name, which pybabel looks for)
    """Put text in the catalogues and return it as it is. Whatever shows it translates it."""
    return text
