"""What a player or a host can ask of a campaign, whichever front they use.

Each call opens the campaign in a folder, prints nothing, and returns plain data, with the
`problems` that it found. A call that can do nothing raises `CampError`. All of it is private.
"""

from camp.session.checking import check
from camp.session.drafting import draft
from camp.session.overview import status
from camp.session.resolving import resolve
from camp.session.sending import pack, send
from camp.session.trials import odds

__all__ = ["check", "draft", "odds", "pack", "resolve", "send", "status"]
