import sqlite3
from contextlib import closing

import pytest

from bot.games.blackbox.game import BlackBox
from bot.store import standings
from bot.util.clock import DAY
from engines.blackbox import BOARDS, SQUARE
from engines.blackbox.lesson import tutorial
from engines.blackbox.puzzles import puzzle
from tests.blackbox.support import bob_seeks, on_screen, round_at, secret_at
from tests.support.stage import GROUP, Heard
from tests.support.telegram_stage import TelegramStage

SOLUTION = " ".join(puzzle(SQUARE, 1).solution)
WRONG = "A1 A2 A3 A4"


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
async def test_the_tutorial_is_played_from_a_visible_atom_to_a_hidden_one(real, board):
    heard = await real.dm("Ann", f"/tutorial {board.name}")
    for step in tutorial(board):
        assert f"ray {step.port}?" in heard.text and heard.pictures
        outcome = board.fire(step.atoms, step.port)
        label = {"A": "⚫ Absorbed", "R": "⚪ Reflected"}.get(outcome, f"Out at {outcome}")
        (answer,) = await real.tap("Ann", label)
        assert "Right!" in answer.text and answer.edit
        heard = await real.tap("Ann", answer.buttons[0])
    assert "one atom is hidden" in heard.text
    atom = await secret_at(real)
    for label in ("Fire", "1", "Guess", atom, f"Confirm {atom}"):
        heard = await real.tap("Ann", label)
    assert "That was the tutorial" in heard.text
    assert "Molecules found" not in (await real.dm("Ann", "/stats")).text


async def test_a_wrong_prediction_is_explained_on_the_board(stage):
    await stage.say("Ann", "/rules blackbox")
    await stage.tap("Ann", "Tutorial")
    (seen,) = await stage.tap("Ann", "Out at 21")
    assert "Not quite" in seen.text and "runs straight into an atom" in seen.text
    assert (seen.picture.rays, seen.picture.paths) == (((4, "A"),), True)


async def test_marking_what_each_hint_proves_solves_an_easy_puzzle(real):
    await real.say("Ann", "/puzzle 1")
    while len((await round_at(real)).atom_marks) < 4:
        heard = await real.tap("Ann", "Hint")
        assert "Follow ray" in heard.text and heard.pictures
        await real.tap("Ann", "Mark what it proves")
    await real.tap("Ann", "Guess")
    assert "is solved" in (await real.tap("Ann", f"Confirm {SOLUTION}")).text


async def test_a_hint_draws_the_ray_that_the_marks_contradict(stage):
    await stage.dm("Ann", "/puzzle 1")
    await stage.dm("Ann", "/mark A4")
    (hint,) = await stage.dm("Ann", "/hint")
    assert "contradict ray 4" in hint.text and hint.picture.contradicted == 4


async def test_a_check_tells_right_from_wrong_at_the_price_of_a_hint(stage):
    await stage.dm("Ann", "/puzzle 1")
    assert "contradicts ray 4" in (await stage.dm("Ann", f"/check {WRONG}")).text
    await stage.dm("Ann", f"/mark {SOLUTION}")
    await stage.tap("Ann", "Guess")
    assert f"{SOLUTION} is right" in (await stage.tap("Ann", "Check")).text
    assert "is solved" in (await stage.tap("Ann", f"Confirm {SOLUTION}")).text
    figures = (await stage.dm("Ann", "/stats")).text
    assert "with hints: 1 of 1 found" in figures and "Puzzles solved" not in figures


async def test_the_review_names_the_contradicted_ray_and_those_that_told_nothing(stage):
    await bob_seeks(stage)
    assert "only in a puzzle" in (await stage.say("Bob", f"/check {WRONG}")).text
    for port in SQUARE.ports:
        await stage.say("Bob", f"/ray {port}")
    reveal, review, _next = (await stage.say("Bob", "/guess B8 D4 H7 H8")).at(GROUP)
    assert "contradicts ray 1. With those atoms it would have come out at 24" in reveal.text
    assert reveal.picture.contradicted == 1
    assert "contradicts rays 1, 2," in review.text and "told nothing new" in review.text


async def test_the_booklet_keeps_progress_until_it_is_erased(real):
    assert "solved 0 of 60" in (await real.dm("Ann", "/booklet")).text
    assert "Booklet, page 1" in (await real.tap("Ann", "Page 1")).text
    await real.dm("Ann", "/booklet 1")  # It is open already, so no table is added.
    assert "Page 1 is solved" in (await real.dm("Ann", f"/guess {await secret_at(real)}")).text
    for _ in range(2):
        await real.tap("Ann", "Next page")
        await real.dm("Ann", "/resign")
    await real.dm("Ann", "/booklet 2")
    await real.dm("Ann", f"/guess {await secret_at(real, 4)}")
    await real.dm("Ann", "/booklet 1")
    await real.dm("Ann", f"/guess {WRONG}")
    await real.restart()
    (contents,) = await real.tap("Ann", "Booklet")
    assert contents.buttons[:4] == ("★1", "✓2", "✗3", "4") and "Page 4" in contents.buttons
    assert "solved 0 of 60" in (await real.tap("Ann", "Hexagonal board")).text
    await real.dm("Ann", "/booklet 4")
    await real.dm("Ann", "/privacy")
    for _ in range(2):
        await real.tap("Ann", "Erase my data")
    assert not await real.app.db.rows("SELECT * FROM booklet_pages")


@pytest.mark.parametrize(
    "lines",
    [
        [f"/mark {SOLUTION}", "/board", "/check", f"/guess {SOLUTION}"],
        ["/hint"] * 14 + ["/resign"],
        [f"/guess {WRONG}"],
        ["/leave"],
    ],
)
async def test_no_solution_is_posted_where_somebody_else_has_the_puzzle_open(either, lines):
    for player in ("Ann", "Bob"):
        await either.say(player, "/puzzle 1")
    start = len(either.log)
    for line in lines:
        await either.say("Ann", line)
    for seen in Heard(either.log[start:]).but("Ann"):
        assert not set(SOLUTION.split()) & set(seen.text.replace(".", " ").split())
        if scene := seen.picture:
            assert not (scene.atoms or scene.guess or scene.atom_marks or scene.heat or scene.paths)
    (shown,) = await either.tap("Ann", "Show me the solution")
    assert shown.where == "Ann" and " ".join(shown.picture.atoms) == SOLUTION


@pytest.mark.parametrize("line", [f"/guess {WRONG}", "/resign"])
async def test_a_puzzle_that_nobody_else_has_open_is_revealed_to_the_group(stage, line):
    await stage.say("Bob", "/puzzle 1 hex")
    await stage.say("Ann", "/puzzle 1")
    assert SOLUTION in (await stage.say("Ann", line)).at(GROUP).text


@pytest.mark.parametrize("where", [GROUP, "Ann"])
async def test_typed_hints_and_the_board_command_leave_one_board(either, where):
    send = either.say if where == GROUP else either.dm
    for line in ("/blackbox solo", "/ray 7", "/hint", "/hint", "/board", "/hint", "/board"):
        assert (await send("Ann", line)).pictures
        assert len([m for m in on_screen(either, where) if m.picture or m.buttons]) == 1


@pytest.mark.parametrize("in_private", [True, False])
async def test_the_first_hint_in_the_daily_asks_first(real, in_private):
    await (real.dm if in_private else real.say)("Ann", "/daily")
    if not in_private:
        await real.tap("Ann", "Seek the molecule")
    assert "ranks below" in (await real.tap("Ann", "Hint")).text
    assert not (await real.app.tables.get(1)).state.hinted
    assert "molecules fit" in (await real.tap("Ann", "Take the hint")).at("Ann").text
    assert "tell you most" in (await real.tap("Ann", "Another hint")).at("Ann").text


@pytest.mark.parametrize("line", [f"/guess {WRONG}", "/resign", "/hint"])
async def test_a_solution_is_kept_from_a_member_who_has_only_played_in_private(stage, line):
    await stage.dm("Bob", "/puzzle 1")
    await stage.say("Ann", "/puzzle 1")
    heard = await stage.say("Ann", line)
    assert not any(secret in heard.at(GROUP).text for secret in (SOLUTION, "Follow ray"))
    assert (await stage.app.tables.get(2)).state.concealed


@pytest.mark.parametrize("last", [f"/guess {WRONG}", "/resign", "/leave", "/end", None])
async def test_neither_a_finished_puzzle_nor_ones_own_copy_conceals_the_solution(stage, last):
    await stage.say("Bob", "/puzzle 1")
    await (stage.say("Bob", last) if last else stage.wait(8 * DAY))
    await stage.say("Ann", "/puzzle 1", group="club")
    await stage.say("Ann", "/puzzle 1")
    assert SOLUTION in (await stage.say("Ann", "/resign")).at(GROUP).text


async def test_a_puzzle_that_was_open_in_format_2_is_not_spoilt_after_the_upgrade(stage):
    await stage.say("Bob", "/puzzle 1")
    await stage.stop()
    with closing(sqlite3.connect(stage.path)) as db:
        db.executescript(
            """DROP TABLE open_puzzles; DROP INDEX tallies_by_member;
            UPDATE versions SET version = 2;
            INSERT INTO tables VALUES (99, 'blackbox', '{damaged', 4e9);
            INSERT INTO lookup_keys VALUES ('plain:Cy', 1, 99)"""
        )
    await stage.start()
    await stage.say("Ann", "/puzzle 1")
    text = (await stage.say("Ann", "/resign")).at(GROUP).text
    assert "Ann" in text and SOLUTION not in text


async def test_a_move_on_a_puzzle_reads_no_more_in_a_group_with_a_long_history(stage):
    async def steps_of_a_mark():
        steps = []
        await stage.app.db._reader.set_progress_handler(lambda: steps.append(1), 1)
        await stage.say("Ann", "/mark C4")
        await stage.app.db._reader.set_progress_handler(None, 1)
        return len(steps)

    for line in ("/puzzle 1", "/mark C4"):
        await stage.say("Ann", line)
    before = await steps_of_a_mark()
    await stage.app.db.commit(
        *(
            standings.add(player, player, "blackbox", f"plain:{GROUP}/", month, standings.WON, 1)
            for player in ("plain:Ann", *(f"plain:{number}" for number in range(50)))
            for month in (f"2026-{number:02}" for number in range(1, 13))
        )
    )
    assert 0 < await steps_of_a_mark() < before + 20


async def test_a_check_without_cells_does_not_lead_to_the_final_guess(stage):
    await stage.dm("Ann", "/blackbox")
    (told,) = await stage.dm("Ann", "/check")
    assert "/check C4 F6 B2 G3" in told.text and not told.buttons


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Ray 7", "Ray 7"),
        ("fire7", "Ray 7"),
        ("/ray port 7 please", "Ray 7"),
        ("/ray c4", "number on the rim"),
        ("/ray 7 and 8", "one ray at a time"),
        ("c4", "/mark or /guess"),
    ],
)
async def test_a_ray_is_read_as_people_type_it(stage, line, answer):
    await stage.dm("Ann", "/blackbox")
    assert answer in (await stage.dm("Ann", line)).text


async def test_a_board_shows_only_its_own_deadline(stage):
    await bob_seeks(stage, "slow")
    await stage.dm("Bob", "/hide random")
    await stage.dm("Ann", "7")
    text = (await stage.dm("Bob", "/board")).text
    assert "Ann: 1 point" in text and text.count("Time is up") == 1 and "Side by side" in text


async def test_a_typed_solution_is_deleted_where_somebody_else_has_the_puzzle_open(tmp_path):
    async with TelegramStage(tmp_path, [BlackBox()]) as stage:
        for player in ("Ann", "Bob"):
            await stage.say(player, "/puzzle 1")
        assert "is solved" in (await stage.say("Ann", f"/guess {SOLUTION}")).text
        assert "/puzzle 1" in str(stage.api.typed) and SOLUTION not in str(stage.api.typed)


@pytest.mark.parametrize("line", ["/hint", "/resign"])
async def test_help_with_one_copy_of_a_page_costs_the_star_in_another(real, line):
    await real.say("Ann", "/booklet 1")
    await real.dm("Ann", "/booklet 1")
    await real.say("Ann", line)
    heard = await real.dm("Ann", f"/guess {await secret_at(real, 2)}")
    if "Which table" in heard.text:
        await real.tap("Ann", "Booklet, page 1 · 2")
    assert (await real.dm("Ann", "/booklet"))[0].buttons[0] == "✓1"


async def test_a_page_that_is_called_off_shows_its_solution_and_so_counts_as_a_try(stage):
    stage.admins.add("Adm")
    await stage.say("Ann", "/booklet 1")
    assert "called off" in (await stage.say("Adm", "/end")).text
    solution = await secret_at(stage)
    assert solution in (await stage.tap("Ann", "Show me the solution")).text
    for line in ("/booklet 1", f"/guess {solution}"):
        await stage.dm("Ann", line)
    assert (await stage.dm("Ann", "/booklet"))[0].buttons[0] == "✓1"


async def test_another_players_solution_button_says_whose_it_is(tmp_path):
    async with TelegramStage(tmp_path) as stage:
        await stage.dm("Bob", "/puzzle 1")
        for line in ("/puzzle 1", "/resign"):
            await stage.say("Ann", line)
        heard = await stage.tap("Bob", "Show me the solution")
        assert heard.text == "That is for the players at this table."
        assert SOLUTION in (await stage.tap("Ann", "Show me the solution")).at("Ann").text
