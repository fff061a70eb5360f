"""The numbers and dates that the text of a spreadsheet's cell may stand for."""

import re
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from slu_stream.words.normalise import normalise
from slu_stream.words.numbers import read_number

_AMOUNT = re.compile(
    r"(?P<sign>[-+]?)(?P<currency>[$€£¥]?) ?(?P<digits>[.,]?\d(?:[\d.,' ]{0,40}\d)?)(?P<power>e[-+]?\d\d?)?"
    r" ?(?P<scale>(?:thousand|million|billion|trillion)\b)? ?(?P<unit>[^\d,;|]{1,30}?[23]?)?"
)
_SCALES = {None: 1, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
# Groups of two are India's.
_WITH_POINT = re.compile(r"(\d*|[1-9]\d{0,2}([,' ])(\d{2,3}\2)*\d{3})(\.\d+)?")
_WITH_COMMA = re.compile(r"(\d*|[1-9]\d{0,2}([.' ])(\d{3}\2)*\d{3})(,\d+)?")

_DAYS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y"),
    *("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%d-%b-%Y", "%A %B %d %Y", "%A %d %B %Y"),
)
_TIMES = ("", " %H:%M", " %H:%M:%S", "T%H:%M:%S", " %I:%M %p", " %I:%M:%S %p")
_DATE_LIKE = re.compile(r"\d+[-/.]\w+[-/.]\d+|\d.* \d{4}\b")


class Amount(NamedTuple):
    with_point: int | float | None
    """Its value if the decimal mark is a point; None if it cannot be read so."""
    with_comma: int | float | None
    unit: str = ""


def read_amount(text: str) -> Amount | None:
    """For text in lower case, with plain spaces."""
    found = _AMOUNT.fullmatch(text.replace("\u2212", "-"))
    if found is None:
        spelt = read_number(normalise(text)) if re.fullmatch(r"[a-z -]+", text) else None
        return None if spelt is None else Amount(spelt, spelt)

    def value(style: re.Pattern[str], mark: str) -> int | float | None:
        if not style.fullmatch(found["digits"]):
            return None
        digits = re.sub(rf"[^\d{mark}]", "", found["digits"]).replace(mark, ".")
        number = Decimal(found["sign"] + digits + (found["power"] or "")) * _SCALES[found["scale"]]
        return int(number) if number == int(number) else float(number)

    amount = Amount(value(_WITH_POINT, "."), value(_WITH_COMMA, ","), found["unit"] or "")
    return None if amount[:2] == (None, None) else amount


def read_dates(text: str) -> list[datetime]:
    """Every reading: 01/02/03 has two orders of day and month, and two centuries."""
    if not _DATE_LIKE.search(text):
        return []
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b|,", "", text)
    dates = set()
    for layout in (day + time for day in _DAYS for time in _TIMES if (":" in text) == bool(time)):
        with suppress(ValueError):
            dates.add(datetime.strptime(text, layout))
        if not layout.startswith("%Y"):
            with suppress(ValueError):
                date = datetime.strptime(text, layout.replace("%Y", "%y"))
                dates.update(date.replace(year=century + date.year % 100) for century in (2000, 1900))
    return sorted(dates)
