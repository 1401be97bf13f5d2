"""Writing a draft, and beside it the schema from which an editor suggests keys."""

import secrets

from camp.engine import schemas
from camp.engine.drafts import DRAFTS, Draft, write_private
from camp.files.source import POINTER

_SCHEMAS = ".schemas"


def start(draft: Draft) -> None:
    """Write a draft afresh: as the file that was sent, if there is one, so it can be amended."""
    serial = secrets.token_hex(3) if draft.is_move else ""
    write(draft, draft.sent_text() or draft.fresh_text(serial))
    if draft.owed.is_shared:
        draft.note_basis()


def write(draft: Draft, text: str) -> None:
    game, folder, form = draft.campaign.game, draft.campaign.folder, draft.owed.form
    schema = f"{_SCHEMAS}/{schemas.kind_of(game, form)}.json"
    write_private(folder, draft.path, f"{POINTER}./{schema}\n{text}")
    if folder.holds(f"{DRAFTS}/{schema}"):
        schemas.write(folder.root / DRAFTS / schema, schemas.of_form(game, form))
