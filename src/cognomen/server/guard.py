"""What every request must pass: a known Host, no foreign Origin, the token, and a bounded size."""

import secrets
import socket
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cognomen.errors import InputError
from cognomen.readers.limits import MEGABYTE, Limits

_SHORTEST_TOKEN = 16
# These hold nobody's data, and a browser needs the page before it can ask for the token.
_OPEN_PATHS = ("/", "/healthz", "/openapi.json")
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True, kw_only=True)
class Access:
    """Where the server listens, and what it lets in.

    ``names`` are further host names that it answers to. No request may be larger than the limit for a file.
    """

    host: str = "127.0.0.1"
    token: str | None = None
    names: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)

    def __post_init__(self) -> None:
        example = "python -c 'import secrets; print(secrets.token_urlsafe())' makes one"
        if self.token is None and (self.names or not _is_loopback(self.host)):
            reach = self.names[0] if _is_loopback(self.host) else self.host
            raise InputError(f"other machines could reach the server; set COGNOMEN_TOKEN ({example})", reach)
        if self.token is not None and not (len(self.token) >= _SHORTEST_TOKEN and self.token.isascii()):
            raise InputError(f"the token must be at least {_SHORTEST_TOKEN} ASCII characters; {example}")

    def knows(self, host_header: str) -> bool:
        """Whether a Host header names this server, rather than a stranger's domain that was pointed at it."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
        except ValueError:
            return False
        if _is_loopback(name) or name in map(str.lower, self.names):
            return True
        own_names = (self.host.lower(), socket.gethostname().lower())
        return not _is_loopback(self.host) and (_is_address(name) or name in own_names)


class Guard:
    """ASGI middleware that applies an :class:`Access`, and adds the headers that confine the page."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            self._check_size(received)  # a chunked body declares no length
            return message

        async def confined(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        try:
            self._check(scope["path"], Headers(scope=scope))
        except HTTPException as refusal:
            response = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
            return await response(scope, receive, confined)
        await self._app(scope, counted, confined)

    def _check(self, path: str, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._access.knows(host):
            raise HTTPException(400, f"unknown Host {host!r}; use localhost, or start the server with --allow-host")
        if origin is not None and origin.lower().partition("://")[2] != host.lower():
            raise HTTPException(403, f"a page from {origin!r} may not use this server; open the server's own page")
        if self._access.token and path not in _OPEN_PATHS and not path.startswith("/static/"):
            scheme, _, token = headers.get("authorization", "").partition(" ")
            if not (scheme.lower() == "bearer" and secrets.compare_digest(token.encode(), self._access.token.encode())):
                cause = "the token is missing or wrong; send the header 'Authorization: Bearer TOKEN'"
                raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})
        if (length := headers.get("content-length", "")).isdecimal():
            self._check_size(int(length))

    def _check_size(self, size: int) -> None:
        if size > self._access.limits.file_mb * MEGABYTE:
            limit = f"{self._access.limits.file_mb:g} MB"
            raise HTTPException(413, f"larger than the limit of {limit}; split it, or raise --max-file-mb")


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _is_loopback(name: str) -> bool:
    return name == "localhost" or (_is_address(name) and ip_address(name).is_loopback)
