from tests.support.quiz import KEYS, begin, question
from tests.support.stage import GROUP

HOSTILE = "**@everyone** <#1> discord.gg/x"


async def test_a_whole_game_of_pensum_with_a_closed_inbox_and_a_restart(stage):
    stage.closed.add("Bob")
    await begin(stage, "Ann", "Bob", options="track=short")
    asked = 0
    while not any("Rematch" in seen.buttons for seen in stage.log):
        assert asked < 40
        heard = await stage.wait(min(5, stage.desk.hall.alarms.next_at - stage.now))
        for seen in heard.at(GROUP):
            if "Time is up" in seen.text and not seen.edit:
                asked += 1
                key = KEYS[seen.text[0]]
                if asked == 3:
                    await stage.restart()
                told = await stage.dm("Ann", key)
                assert key in told.at("Ann").text and key not in told.but("Ann").text
                await stage.tap("Bob", "Answer", fill=key)
    assert stage.log.at(GROUP).pictures[-1].startswith(b"\x89PNG")
    assert "❌" not in stage.log.text


async def test_old_buttons_work_after_a_restart(stage):
    await stage.say("Ann", "/pensum")
    await stage.restart()
    assert "Ann, Bob" in (await stage.tap("Bob", "Join")).at(GROUP).text


async def test_hostile_names_and_answers_stay_text(stage):
    await begin(stage, HOSTILE, "# Bob_")
    await question(stage)
    await stage.dm(HOSTILE, f"<@{stage.people.id_of('# Bob_')}> ||https://example.org||")
    await stage.dm("# Bob_", "```\u202e")
    reveal = (await stage.until("the answer is")).at(GROUP).text.replace("\u200b", "")
    assert f"||https://example.org||” – {HOSTILE}" in reveal
    assert "# Bob_" not in stage.world.pings


async def test_a_whole_match_of_black_box_by_taps_with_a_closed_inbox(stage):
    stage.closed.add("Ann")
    await stage.say("Ann", "/blackbox board=hex")
    await stage.tap("Bob", "Join")
    cells = ["A1", "C4", "E9", "G2", "I5"]
    for maker, scientist in [("Ann", "Bob"), ("Bob", "Ann")]:
        hiding = await stage.tap(maker, "Hide the atoms")
        for cell in cells:
            hiding += await stage.tap(maker, cell)
        assert hiding.at(maker).pictures and not hiding.but(maker)
        await stage.tap(maker, "Hide these")
        await stage.restart()
        await stage.tap(scientist, "Fire")
        assert "Ray 54" in (await stage.tap(scientist, "54")).at(GROUP).text
        await stage.tap(scientist, "Guess")
        for cell in cells:
            await stage.tap(scientist, cell)
        reveal = await stage.tap(scientist, f"Confirm {' '.join(cells)}")
        assert f"{scientist} found the molecule" in reveal.at(GROUP).text and reveal.pictures
    assert any("Rematch" in seen.buttons for seen in reveal)


async def test_a_ray_is_answered_with_its_picture_in_one_request(stage):
    await stage.say("Ann", "/blackbox opponent=solo")
    before = len(stage.stub.requests)
    [seen] = await stage.say("Ann", "/ray 7")
    assert (seen.where, seen.picture[:4]) == (GROUP, b"\x89PNG")
    assert len(stage.stub.requests) == before + 1
