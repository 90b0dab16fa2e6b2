import re

from bot.chat.incoming import Call


async def finished_match(stage):
    heard = await stage.tap("Ann", "Invite")
    await stage.dm("Bo", re.findall(r"/join \w+", heard.text)[-1])
    await stage.dm("Bo", "/resign")


async def test_two_who_played_in_private_meet_again_at_one_table(stage):
    await stage.dm("Ann", "/blackbox opponent=human")
    await finished_match(stage)
    assert "Ann asks for a rematch" in (await stage.tap("Ann", "Rematch")).at("Bo").text
    assert "atoms from Bo" in (await stage.tap("Bo", "Rematch")).at("Ann").text


async def test_a_guest_by_code_can_ask_the_group_for_a_rematch(stage):
    await stage.say("Ann", "/blackbox")
    await finished_match(stage)
    stage.screen = {handle: s for handle, s in stage.screen.items() if s[1] == "Bo"}
    heard = await stage.tap("Bo", "Rematch")
    assert "Bo asks for a rematch" in heard.at("group").text
    assert "atoms from Ann" in (await stage.tap("Ann", "Join")).at("Bo").text


async def test_a_stranger_cannot_send_a_tables_players_an_invitation(stage):
    await stage.dm("Ann", "/blackbox opponent=human")
    await finished_match(stage)
    forged = stage.incoming("Eve", stage.chat("Eve"), Call("blackbox", "opponent=human", 1))
    heard = await stage.hearing(stage.send(forged))
    assert heard.at("Eve")
    assert not heard.but("Eve")
