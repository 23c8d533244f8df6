"""The fields for a row's full rules. A copy brings the SRD's, which an edit may outdate."""

import zlib
from typing import TypeVar

from msgspec.structs import replace

from app.rules.own_content.effects.fields import Field, Values, long_text
from app.rules.own_content.rows import OwnRow
from app.rules.schema.characters import CharacterClass, OptionRow, Race
from app.rules.schema.features import Feature
from app.rules.schema.spells import Spell

R = TypeVar("R", bound=OwnRow)

_HINT = "The rest of its rules, which the sheet shows under the description."


def detail_fields(row: OwnRow) -> list[Field]:
    """Return the fields for a row's details, and for those of each feature that has some."""
    fields = []
    if isinstance(row, Spell | OptionRow):
        fields.append(_field("details", "Details", row.details, _HINT))
    if isinstance(row, Spell):
        fields.append(_field("higher", "With a higher slot", row.higher))
    if isinstance(row, Race | CharacterClass | OptionRow):
        fields += [
            long_text(key, f"Details of {feature.name}", default=feature.details, advanced=True)
            for key, feature in _keyed(row.features).items()
            if feature.details
        ]
    return fields


def with_details(row: R, values: Values) -> R:
    """Return the row with the values of its ``detail_fields``."""
    changes = {key: values[key] for key in ("details", "higher") if key in values}
    if isinstance(row, Race | CharacterClass | OptionRow):
        changes["features"] = tuple(
            replace(feature, details=values[key]) if key in values else feature
            for key, feature in _keyed(row.features).items()
        )
    return replace(row, **changes)


def _field(key: str, label: str, text: str, hint: str = "") -> Field:
    """Return a field that is folded away while it is blank."""
    return long_text(key, label, default=text, hint=hint, advanced=not text)


def _keyed(features: tuple[Feature, ...]) -> dict[str, Feature]:
    # With the checksum, a draft for a feature that has gone cannot land on the one that moved up.
    return {
        f"details-{index}-{zlib.crc32(feature.name.encode(errors='replace'))}": feature
        for index, feature in enumerate(features)
    }
