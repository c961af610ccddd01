"""CSV and xlsx files as rows of text. The libraries load late: the bot imports this to name its jobs."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from bot import limits
from rules.common import Refusal

Row: TypeAlias = tuple[int, list[str]]
"""A row's number in the spreadsheet, and its cells."""

ROWS_ABOVE_HEADER = 20
_DELIMITERS = ",;\t|"
_FILLER = f"{_DELIMITERS} \r\n"
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1250", "cp1252"]
# What Italian letters turn into in the Polish code page, and Polish ones in the Italian.
_MISREAD = {"windows-1250": "ŕčěňůŔČĚŇŮ", "windows-1252": "£³¥¹¯¿ÆæÊêÑñŒœŸ"}
# A spreadsheet would run such a cell as a formula. An apostrophe before it keeps it text.
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")


def read_csv(data: bytes, header_score: Callable[[list[str]], int]) -> list[Row]:
    """Split by whichever delimiter gives the most convincing header."""
    encoding = _encoding_of(data)

    def lines() -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(data), encoding, newline="")

    filled = (line[: limits.FIELD_LENGTH] for line in lines() if line.strip(_FILLER))
    top = list(islice(filled, ROWS_ABOVE_HEADER))
    delimiter = max(
        _DELIMITERS, key=lambda mark: max(map(header_score, csv.reader(top, delimiter=mark)), default=0)
    )
    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [(number, list(map(_unguarded, cells))) for number, cells in _filled(reader)]
    except csv.Error:
        raise Refusal("file-bad-csv", line=reader.line_num) from None


def read_xlsx(data: bytes) -> dict[str, list[Row]]:
    """Return the rows of each visible worksheet, by its title."""
    import openpyxl

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > limits.UNPACKED_MIB * limits.MIB
        ):
            raise Refusal("file-unpacks-too-large", limit=limits.UNPACKED_MIB)
        tables = {}
        for page in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            page.reset_dimensions()  # some programs write wrong ones
            if page.sheet_state == "visible":
                cells = page.iter_rows(values_only=True)
                tables[page.title] = _filled(
                    ["" if cell is None else str(cell) for cell in row] for row in cells
                )
        return tables
    except (Refusal, MemoryError):
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise Refusal("file-unreadable") from None


def write_csv(rows: Iterable[Sequence[str]], delimiter: str) -> bytes:
    text = io.StringIO()
    guarded = ([f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a Windows code page


def write_xlsx(rows: Sequence[Sequence[str]]) -> bytes:
    import openpyxl
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    page = book.worksheets[0]
    for row, cells in enumerate(rows, start=1):
        for column, text in enumerate(cells, start=1):
            is_number = column > 1 and re.fullmatch("0|[1-9][0-9]{0,8}", text)
            cell = page.cell(row, column, int(text) if is_number else text or None)
            if _LIKE_A_FORMULA.match(text) or text.startswith("#"):
                cell.data_type, cell.quotePrefix = "s", True
    for column, texts in enumerate(zip(*rows, strict=True), start=1):
        page.column_dimensions[get_column_letter(column)].width = min(40, max(map(len, texts)) + 2)
    page.freeze_panes = "B2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _encoding_of(data: bytes) -> str:
    import chardet

    guesses = chardet.detect_all(data, ignore_threshold=True, include_encodings=_ENCODINGS)
    for encoding in (guess["encoding"].lower() for guess in guesses if guess["encoding"]):
        text = data.decode(encoding, errors="replace")
        if not any(letter in text for letter in f"\ufffd\0{_MISREAD.get(encoding, '')}"):
            return encoding
    raise Refusal("file-encoding")


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell


def _filled(rows: Iterable[list[str]]) -> list[Row]:
    filled: list[Row] = []
    for number, row in enumerate(rows, start=1):
        if any(map(str.strip, islice(row, limits.FILE_COLUMNS, None))):
            raise Refusal("file-too-many-columns", limit=limits.FILE_COLUMNS)
        if row and any(cells := [cell.strip() for cell in row[: limits.FILE_COLUMNS]]):
            filled.append((number, cells))
        if len(filled) > limits.FILE_ROWS + ROWS_ABOVE_HEADER:
            raise Refusal("file-too-many-rows", limit=limits.FILE_ROWS)
    return filled
