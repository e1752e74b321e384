"""Between the parts of a record as any version writes them, and as the latest means them.

Versions only add. So going up fills in what a version left out, and going down leaves it out
again, which gives a game that uses nothing new the very bytes, and the dice, that it always had.
"""

from collections.abc import Mapping
from typing import Any

from .versions import REQUIRED, VERSIONS, fields_of

IMPLIED = {
    part: {name: field.implied for name, field in fields_of(part) if field.implied is not REQUIRED}
    for part in VERSIONS[1]
}


def upgrade(part: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    return {**IMPLIED[part], **fields}


def downgrade(part: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    implied = IMPLIED[part]
    return {name: value for name, value in fields.items() if value != implied.get(name, REQUIRED)}
