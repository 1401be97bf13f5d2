"""The front that runs in a browser's worker, as `camp.cli` runs in a terminal.

templates/site/engine-worker.js hands each call to `answer`. `Calls` has one method for each.
"""

import json
from collections.abc import Callable

import msgspec

from camp.browser.calls import Calls
from camp.files.problems import CampError, FilesError

_calls = Calls()


def answer(name: str, arguments: str, progress: Callable[[float], None]) -> str | bytes:
    """Make a call, and return a file's bytes, or JSON that has a `result` or an `error`."""
    _calls.progress = progress
    try:
        result = getattr(_calls, name)(**json.loads(arguments))
    except FilesError as error:
        lines = [str(problem) for problem in error.problems.errors]
        return json.dumps({"error": error.problems.in_words, "lines": lines})
    except CampError as error:
        return json.dumps({"error": str(error)})
    return result if isinstance(result, bytes) else msgspec.json.encode({"result": result}).decode()
