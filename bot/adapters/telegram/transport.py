"""The library's requests, made with aiohttp, which takes a fraction of the CPU time of its own."""

from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

CONNECT_TIMEOUT = 5
UPLOAD_TIMEOUT = 20


class Transport(BaseRequest):
    """It is made inside the event loop, and waits `patience` seconds for an answer."""

    def __init__(self, root: str, patience: float) -> None:
        self._patience = patience
        self._session = aiohttp.ClientSession(
            headers={"User-Agent": self.USER_AGENT},
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=_proxy_for(root),
        )

    @property
    def read_timeout(self) -> float:
        return self._patience

    async def initialize(self) -> None:
        pass

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        # The library gives a time of its own for a long poll.
        patience = read_timeout if isinstance(read_timeout, float | int) else self._patience
        timeout = aiohttp.ClientTimeout(
            total=patience + UPLOAD_TIMEOUT, sock_connect=CONNECT_TIMEOUT, sock_read=patience
        )
        form = _form(request_data) if request_data else None
        try:
            async with self._session.request(method, url, data=form, timeout=timeout) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            # Only the kind of error: its text may hold the address, and so the token.
            raise NetworkError(type(error).__name__) from None


def _proxy_for(url: str) -> str | None:
    """By HTTPS_PROXY and its kin. aiohttp's `trust_env` would read them for every request."""
    address = urlsplit(url)
    return None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)


def _form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form
