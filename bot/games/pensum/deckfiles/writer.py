"""Cards as a spreadsheet that the loader reads back."""

from collections.abc import Iterable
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
    import xlsxwriter  # type: ignore[import-untyped]

    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        text = book.add_format({"num_format": "@"})
        for column, (name, width) in enumerate(_WIDTHS.items()):
            sheet.set_column(column, column, width, text)
            sheet.write_string(0, column, name, text)
        rows = (
            (card.topic, level, question.text, question.key, "|".join(question.answers[1:]))
            for card in cards
            for level, question in zip(LEVELS, card.questions, strict=True)
        )
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                sheet.write_string(number, column, cell, text)
    return file.getvalue()


def template() -> bytes:
    return spreadsheet([_EXAMPLE])
