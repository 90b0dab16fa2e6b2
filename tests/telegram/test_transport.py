import pytest

from bot.adapters.telegram.connection import client, identify
from tests.support.telegram_api import FakeTelegram


@pytest.mark.parametrize("exempt", [False, True])
async def test_requests_go_through_the_proxy_unless_the_host_is_exempt(monkeypatch, exempt):
    async with FakeTelegram() as api, FakeTelegram() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1" if exempt else "localhost")
        async with client(api.token, api.url) as bot:
            await identify(bot)
        assert (api.count("getMe"), proxy.count("getMe")) == (exempt, not exempt)
