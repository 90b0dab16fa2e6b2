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
