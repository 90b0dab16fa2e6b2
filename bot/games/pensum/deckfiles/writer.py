"""Cards as a spreadsheet that the loader reads back."""

from collections.abc import Iterable, Iterator
from io import BytesIO

from engines.pensum.cards import LEVELS, Card, Question

_WIDTHS = {"topic": 24, "level": 7, "question": 70, "answer": 24, "also": 36}
_EXAMPLE = Card(
    "Bicycles",
    (
        Question("What does a cyclist push round with the feet?", ("Pedals", "Cranks")),
        Question("What is a bicycle for two riders called?", ("Tandem",)),
        Question("What are the thin rods between hub and rim called?", ("Spokes",)),
        Question("Which part moves the chain from cog to cog?", ("Derailleur", "Mech")),
        Question("Who built the running machine of 1817?", ("Karl Drais", "Drais")),
    ),
)


def spreadsheet(cards: Iterable[Card]) -> bytes:
    """An XLSX file in which every cell is text, so that none can run as a formula."""
    import xlsxwriter  # type: ignore[import-untyped]

    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        heading = book.add_format({"num_format": "@", "bold": True})
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        sheet.freeze_panes(1, 0)
        for column, (name, width) in enumerate(_WIDTHS.items()):
            # The whole column is text, so that what is typed later stays as typed.
            sheet.set_column(column, column, width, text)
            sheet.write_string(0, column, name, heading)
        for number, row in enumerate(_rows(cards), 1):
            for column, cell in enumerate(row):
                if cell:
                    # Without the space, XlsxWriter takes "<r>…</r>" for its own markup.
                    sheet.write_string(number, column, cell + " " * cell.endswith("</r>"), text)
    return file.getvalue()


def template() -> bytes:
    return spreadsheet([_EXAMPLE])


def _rows(cards: Iterable[Card]) -> Iterator[tuple[str, ...]]:
    for card in cards:
        for level, question in zip(LEVELS, card.questions, strict=True):
            also = "|".join(map(_escaped, question.answers[1:]))
            yield card.topic, level, question.text, question.key, also


def _escaped(alias: str) -> str:
    """A space keeps a backslash at the end from escaping the bar that follows."""
    return alias.replace("|", "\\|") + " " * alias.endswith("\\")
