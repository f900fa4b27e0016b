"""The web pages. They have no scripts, load nothing, and escape every value."""

import datetime
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from mextrain.daily.days import RULES
from mextrain.daily.results import ResultCause
from mextrain.server.leaderboard.database import Day
from mextrain.words.phrases import Phrases

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Language",
}
_STYLE = """
:root { color-scheme: light dark; font: 1.15rem/1.5 system-ui, sans-serif }
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0; line-height: 1.2 } h2 { margin-top: 2.5rem; font-size: 1.25rem }
nav { display: flex; flex-wrap: wrap; gap: .5rem 2rem; margin: 1rem 0 }
.scroll { overflow-x: auto; margin-bottom: 1rem } table { border-collapse: collapse; width: 100% }
th, td { padding: .4rem .6rem; text-align: left; border-bottom: 1px solid #8886 }
.scores :is(th, td):not(:nth-child(2)) { text-align: right; font-variant-numeric: tabular-nums }
h2, .scores td:nth-child(2) { overflow-wrap: anywhere }
.scores td:nth-child(3) { font-weight: bold } footer { margin-top: 2rem; font-size: .85rem }
/* On a phone each row takes two lines: rank, name and total, and below them the rounds. */
@media (max-width: 40rem) {
  :root { font-size: 1rem } body { margin-top: 1rem } h1 { font-size: 1.6rem }
  th, td { padding: .4rem .3rem }
  .scores tr { display: grid; grid-template-columns: 3.5rem repeat(7, minmax(0, 1fr));
    padding: .4rem 0; border-bottom: 1px solid #8886 }
  .scores :is(th, td) { border: none; padding: 0 }
  .scores tr > :is(th, td):first-child { grid-row: span 2; text-align: left }
  .scores tr > :nth-child(2) { grid-column: span 5 }
  .scores tr > :nth-child(3) { grid-column: span 2 }
  .scores tr > :nth-child(n + 4) { font-size: .85rem; font-weight: normal; opacity: .75 }
}
"""


class BoardPage(Phrases):
    """A day's results as a web page."""

    def board(self, date: datetime.date, day: Day, latest: datetime.date) -> str:
        one_day = datetime.timedelta(days=1)
        links = []
        if date > datetime.date.min:
            links.append(_link(f"?date={date - one_day}", f"← {self.tr('The day before')}"))
        if date < latest:
            links.append(_link(f"?date={date + one_day}", f"{self.tr('The day after')} →"))
        heads = [self.tr("Place"), self.tr("Name"), self.tr("Total")]
        heads += [self.tr("R{number}").format(number=each + 1) for each in range(RULES.rounds)]
        rows = [[row.rank, row.name, row.total, *row.rounds] for row in day.top]
        nobody = self.tr("Nobody has sent a result for this day yet.")
        scores = _table(heads, rows, "scores") if rows else _paragraph(nobody)
        if day.players > len(rows):
            text = self.tr("The best {shown} of %n player(s).", "", day.players)
            scores += _paragraph(text.format(shown=len(rows)))
        joining = self.tr(
            "To join, open the daily match in Mexican Train, choose Shared board and enter this "
            "page’s address. Each match here was replayed and found legal; nothing shows that it "
            "was a first try, without help."
        )
        return self._whole(
            _paragraph(f"{self._date(date)}. {self.tr('The lowest total wins.')}")
            + f"<nav>{''.join(links)}</nav>{scores}"
            + f"<footer>{escape(joining)} {_link('docs', self.tr('For programmers'))}</footer>"
        )

    def no_such_day(self, cause: ResultCause) -> str:
        if cause is ResultCause.FUTURE_DATE:
            text = self.tr("That day’s match is still to come.")
        else:
            text = self.tr("The date in this address cannot be read. Write it as 2030-12-31.")
        return self._whole(_paragraph(text) + _link(".", self.tr("Today’s board")))

    def _date(self, date: datetime.date) -> str:
        weekdays = self.tr("Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday")
        months = self.tr(
            "January, February, March, April, May, June, July, August, September, October, "
            "November, December"
        )
        return self.tr("{weekday}, {day} {month} {year}").format(
            weekday=weekdays.split(", ")[date.weekday()],
            day=date.day,
            month=months.split(", ")[date.month - 1],
            year=date.year,
        )

    def _whole(self, body: str) -> str:
        return _page(self.tr("Mexican Train daily"), body, self.language)


def interface(openapi: dict[str, Any]) -> str:
    """The OpenAPI document, for reading."""
    parts = [
        _paragraph(openapi["info"]["description"]),
        '<nav><a href="openapi.json">The OpenAPI document</a><a href=".">The board</a></nav>',
    ]
    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            parts.append(f"<h2><code>{escape(f'{method.upper()} {path}')}</code></h2>")
            parts.append(_paragraph(operation["description"]))
            given = [
                [f"{item['name']} (in the {item['in']})", _type(item["schema"])]
                for item in operation.get("parameters", [])
            ]
            if "requestBody" in operation:
                given.append(["the body", _content_type(operation["requestBody"])])
            parts.append(_table(["Takes", "Type"], given))
            answers = [
                [status, _content_type(answer), answer["description"]]
                for status, answer in sorted(operation["responses"].items())
            ]
            parts.append(_table(["Status", "Body", "Meaning"], answers))
    for name, schema in openapi["components"]["schemas"].items():
        parts.append(f"<h2>{escape(name)}</h2>")
        if "enum" in schema:
            parts.append(f"<p>One of: {escape(', '.join(schema['enum']))}.</p>")
        else:
            fields = [
                [field, _type(about), about.get("description", "")]
                for field, about in schema["properties"].items()
            ]
            parts.append(_table(["Field", "Type", "Meaning"], fields))
    return _page(openapi["info"]["title"], "".join(parts))


def _content_type(holder: dict[str, Any]) -> str:
    return _type(holder["content"]["application/json"]["schema"])


def _type(schema: dict[str, Any]) -> str:
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    if "items" in schema:
        return f"list of {_type(schema['items'])}"
    return str(schema.get("type") or schema.get("$ref", "").rpartition("/")[2])


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _link(address: str, text: str) -> str:
    return f'<a href="{address}">{escape(text)}</a>'


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]], kind: str = "plain") -> str:
    head = "".join(f'<th scope="col">{escape(text)}</th>' for text in heads)
    # <bdi> keeps a right-to-left name from reordering the numbers beside it.
    body = "".join(
        f"<tr>{''.join(f'<td><bdi>{escape(str(cell))}</bdi></td>' for cell in row)}</tr>"
        for row in rows
    )
    return f'<div class="scroll"><table class="{kind}"><tr>{head}</tr>{body}</table></div>'


def _page(title: str, body: str, language: str = "en") -> str:
    return (
        f'<!doctype html><html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style></head>"
        f"<body><h1>{escape(title)}</h1>{body}</body></html>"
    )
