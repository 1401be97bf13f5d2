"""Calling a forge's API: paging, rate limits, retries, and errors that say what to do."""

import time
from collections.abc import Callable, Mapping
from time import sleep
from typing import Any

import httpx

from camp.files.problems import printable
from camp.forge.client import ForgeError

TIMEOUT = httpx.Timeout(30, connect=10)
BACKOFF = (1, 2, 4, 8)
LONGEST_WAIT = 180
"""Seconds that one call may wait in all. The referee's next run costs less than a long wait."""
NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_MOST_REDIRECTS = 3
_MOST_PAGES = 200


class RefusedError(ForgeError):
    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class NotJsonError(ForgeError):
    """A page came in place of data, such as one for logging in."""


class UnansweredError(ForgeError):
    """The forge may or may not have done what was asked."""


def rate_limit(response: httpx.Response) -> float | None:
    """How many seconds a reply asks us to wait, if it is a rate limit."""
    if response.status_code not in (403, 429):
        return None
    headers = response.headers
    if (after := headers.get("retry-after", "")).isdecimal():
        return max(int(after), 1)
    reset = headers.get("x-ratelimit-reset", "")
    if headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
        return max(int(reset) - time.time(), 0) + 1
    if response.status_code == 429 or "rate limit" in response.text.lower():
        return 60  # What GitHub asks for when it names no time.
    return None


class Api:
    def __init__(self, url: str, token: str, headers: Mapping[str, str], needs: str) -> None:
        """`needs` says what the token must be allowed, for when it is refused."""
        self._url = httpx.URL(url.rstrip("/") + "/")
        self._token = token
        self._needs = needs
        self._client = httpx.Client(
            headers={"Authorization": f"token {token}", "User-Agent": "camp", **headers},
            timeout=TIMEOUT,
        )

    def get(self, path: str) -> Any:
        return self._json(self._send("GET", self._url.join(path)))

    def patch(self, path: str, body: Mapping[str, Any]) -> None:
        self.send("PATCH", path, body)

    def send(self, method: str, path: str, body: Mapping[str, Any]) -> None:
        """Make a call that has no reply worth reading."""
        self._send(method, self._url.join(path), body)

    def query(self, path: str, body: Mapping[str, Any]) -> Any:
        """Post a question, which is safe to repeat."""
        return self._json(self._send("POST", self._url.join(path), body, may_repeat=True))

    def create(self, path: str, body: Mapping[str, Any], find: Callable[[], Any]) -> Any:
        """Post once at most. If the reply is lost, `find` gives what was made, or None.

        Finding nothing is no reason to post again: the forge may still be at work on it.
        """
        try:
            return self._json(self._send("POST", self._url.join(path), body))
        except UnansweredError:
            for seconds in BACKOFF:
                sleep(seconds)
                if made := find():
                    return made
            raise

    def find(self, path: str) -> Any:
        """What `get` gives, or None if it is not there or the token may not see it."""
        try:
            return self.get(path)
        except RefusedError as error:
            if error.status not in (403, 404):
                raise
            return None

    def pages(
        self, path: str, query: Mapping[str, str | int], until: Callable[[Any], bool] | None = None
    ) -> list[Any]:
        """A whole list, oldest first. No page is read after an item that meets `until`."""
        first = url = self._url.join(path).copy_merge_params(query)
        items: dict[int, Any] = {}
        for page in range(2, _MOST_PAGES + 2):
            response = self._send("GET", url)
            known = len(items)
            # By id, since an item comes twice if the list shifts between pages.
            items |= {item["id"]: item for item in self._json(response) or () if item}
            total = response.headers.get("x-total-count", "")
            if until and any(map(until, items.values())):
                return [items[id_] for id_ in sorted(items) if not until(items[id_])]
            if link := response.links.get("next"):
                # Only its query is used, so a link cannot lead the token elsewhere.
                url = first.copy_merge_params(httpx.URL(link["url"]).params)
            elif total.isdecimal() and known < len(items) < int(total):
                # Some of Gitea's lists are paged with a count and no link.
                url = first.copy_set_param("page", page)
            else:
                return [items[id_] for id_ in sorted(items)]
        raise ForgeError(f"{first.path} has more than {_MOST_PAGES} pages, too many to read")

    def _send(
        self, method: str, url: httpx.URL, body: Any = None, *, may_repeat: bool = False
    ) -> httpx.Response:
        backoff = iter(BACKOFF)
        waited = 0.0
        while True:
            limit = None
            try:
                response = self._follow(method, url, body)
            except httpx.RequestError as error:
                trouble, unsure = type(error).__name__, not isinstance(error, NEVER_SENT)
            else:
                if response.is_success:
                    return response
                limit = rate_limit(response)
                if limit is None and not response.is_server_error:
                    raise self._refusal(response)
                trouble, unsure = f"status {response.status_code}", limit is None
            pause = next(backoff, None)
            if limit is not None and (pause is None or waited + limit > LONGEST_WAIT):
                raise ForgeError(
                    f"{url.host}'s rate limit is used up. Try again in {limit // 60 + 1:.0f} min"
                )
            if pause is None or (unsure and method == "POST" and not may_repeat):
                raise (UnansweredError if unsure else ForgeError)(
                    f"{method} {url.path} failed at {url.host} ({trouble}). "
                    "Check the address and the network, or try again later"
                )
            waited += limit or pause
            sleep(limit or pause)

    def _follow(self, method: str, url: httpx.URL, body: Any) -> httpx.Response:
        """A renamed repository redirects. httpx would follow anywhere, and turn POST to GET."""
        for _ in range(_MOST_REDIRECTS + 1):
            response = self._client.request(method, url, json=body)
            if not response.next_request:
                break
            url = response.next_request.url
            if (url.scheme, url.netloc) != (self._url.scheme, self._url.netloc):
                break
        return response

    def _json(self, response: httpx.Response) -> Any:
        try:
            return response.json()
        except ValueError:
            raise NotJsonError(
                f"{self._url} does not answer as a forge's API does. Check the remote `origin`"
            ) from None

    def _refusal(self, response: httpx.Response) -> RefusedError:
        status, request = response.status_code, response.request
        advice = {
            401: "The token is wrong or has expired. Make a new one, and put it in CAMP_TOKEN",
            403: f"The token may lack a permission. {self._needs}",
            404: f"It is not there, or the token may not see it. {self._needs}",
        }.get(status, "")
        if response.is_redirect:
            advice = "The repository seems to have moved. Set the remote `origin` to its address"
        said = printable(_reason(response).replace(self._token, "***"))[:300].rstrip(".")
        message = f"{request.url.host} refused {request.method} {request.url.path} ({status}"
        return RefusedError(f"{message}: {said}). {advice}".strip(), status)


def _reason(response: httpx.Response) -> str:
    try:
        reply = response.json()
        return " ".join(str(part) for part in (reply["message"], *(reply.get("errors") or ())))
    except (ValueError, KeyError, TypeError):
        return response.reason_phrase
