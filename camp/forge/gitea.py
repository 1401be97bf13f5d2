"""Gitea, and Forgejo, which has the same API.

A job's automatic token may read /user on both, and is `gitea-actions` or `forgejo-actions`.
"""

from camp.forge.rest import RestForge


class Gitea(RestForge):
    NEEDS = (
        "It needs the scopes `write:repository`, `write:issue` and `read:user`, "
        "and the referee's account must be allowed to write to the repository"
    )
    PAGE_SIZE = {"limit": 50}
    OLDEST_FIRST = {"sort": "oldest"}
    ONLY_ISSUES = {"type": "issues"}
    CHANGES_REQUESTED = "REQUEST_CHANGES"
