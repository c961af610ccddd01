"""A roster: one character a row, without wounds. Cells read as the options of the commands do."""

from collections.abc import Sequence

from bot.language import Words, words_in
from bot.reading import fields
from bot.reading.names import Vocabulary, clean_name
from bot.reading.vocabulary import KEYWORD
from bot.transfer.batch import Arrival, Batch, Server
from bot.transfer.tables import ROWS_ABOVE_HEADER, Row
from rules import larp, tabletop
from rules.common import Refusal, Term, fold
from rules.tabletop.sheet import ATTRIBUTES

IDENTITY = ("name", "game", "npc")
COLUMN = Vocabulary("field", dict.fromkeys((*IDENTITY, *fields.FIELDS["tabletop"], *fields.FIELDS["larp"])))
GAME = Vocabulary("game", fields.FIELDS)
ANSWER = Vocabulary("keyword", ("yes", "no"))


def header_score(cells: Sequence[str]) -> int:
    known = {COLUMN.find(cell.strip(" :*")) for cell in cells} - {None}
    return len(known) if "name" in known else 0


def read(tables: dict[str, list[Row]], server: Server) -> Batch:
    rosters = {
        title: rows for title, rows in tables.items() if any(header_score(cells) for _, cells in _top(rows))
    }
    if not rosters:
        raise Refusal("file-no-header")
    reader = _Reader(server)
    for title, rows in rosters.items():
        reader.read(rows, f"{title}!" if len(rosters) > 1 else "")
    return reader.batch


def write(sheets: Sequence[tuple[fields.Sheet, bool]], words: Words) -> list[list[str]]:
    """Return the header and a row for each sheet, given with whether it is an NPC."""
    games = {sheet.game for sheet, _ in sheets}
    columns = [name for name in COLUMN.names if any(name in fields.FIELDS[game] for game in games)]
    rows = [[words.term("field", name) for name in (*IDENTITY, *columns)]]
    for sheet, is_npc in sheets:
        identity = [
            sheet.name,
            words.term("game", sheet.game),
            words.term("keyword", "yes" if is_npc else "no"),
        ]
        rows.append(identity + [_cell(sheet, name, words) for name in columns])
    return rows


def template(words: Words) -> list[list[str]]:
    stats = {"stamina": "3", "skills": "sword 2", "weapons": "sword, knife", "armour": "leather"}
    bandit = fields.with_fields(
        tabletop.Sheet(name=words.plain("template-fighter")), stats, tabletop.BOOK_GEAR
    )
    guard = larp.Sheet(name=words.plain("template-larper"), kit=larp.Kit(armour=larp.Armour.MAIL))
    return write([(bandit, True), (guard, True)], words)


def _cell(sheet: fields.Sheet, field: str, words: Words) -> str:
    if field not in fields.FIELDS[sheet.game]:
        return ""
    if field == "attributes" and isinstance(sheet, tabletop.Sheet):  # the usual five have their own columns
        own = [
            Term("attribute", name, level)
            for name, level in sheet.attributes.items()
            if name not in ATTRIBUTES
        ]
        return ", ".join(map(words.spell, own))
    text = fields.text_of(sheet, field, words)
    return "" if text == "—" and field != "covers" else text  # an empty cell would mean the usual cover


def _top(rows: list[Row]) -> list[Row]:
    return rows[:ROWS_ABOVE_HEADER]


class _Reader:
    def __init__(self, server: Server) -> None:
        self.batch = Batch()
        self._server = server
        self._names: set[str] = set()
        self._titles: dict[str, str] = {}
        blanks = [fields.blank(game, "") for game in fields.FIELDS]
        self._defaults = {
            blank.game: {field: _cell(blank, field, words_in("en")) for field in fields.FIELDS[blank.game]}
            for blank in blanks
        }

    def read(self, rows: list[Row], page: str) -> None:
        header_number, titles = max(_top(rows), key=lambda row: header_score(row[1]))
        columns = self._columns(titles, f"{page}{header_number}")
        game = _game_of(columns)
        if "game" not in columns:
            columns = {name: at for name, at in columns.items() if name in (*IDENTITY, *fields.FIELDS[game])}
        self._titles = {name: titles[at] for name, at in columns.items()}
        self.batch.ignored_columns += [
            title for at, title in enumerate(titles) if title and at not in columns.values()
        ]
        for number, cells in rows:
            if number > header_number and cells != titles:
                with self.batch.noting(f"{page}{number}", self._titles["name"]):
                    if any(cell for at, cell in enumerate(cells) if at >= len(titles)):
                        raise Refusal("file-row-too-long")
                    texts = {name: cells[at] if at < len(cells) else "" for name, at in columns.items()}
                    self._read_row(texts, f"{page}{number}", game)

    def _columns(self, titles: list[str], row: str) -> dict[str, int]:
        columns: dict[str, int] = {}
        for at, title in enumerate(titles):
            with self.batch.noting(row, title):
                name = COLUMN.find(title.strip(" :*"))
                if name in columns:
                    raise Refusal("listed-twice", name=Term("field", name))
                if name:
                    columns[name] = at
        return columns

    def _read_row(self, texts: dict[str, str], row: str, game: str) -> None:
        npc, name = None, ""
        with self.batch.noting(row, self._titles["name"]):
            name = clean_name(texts["name"])
            if fold(name) in self._names:
                raise Refusal("listed-twice", name=name)
            if _is_footer(name) and not texts.get("game") and fold(name) not in self._server.sheets:
                raise Refusal("file-row-is-a-footer", name=name)
        self._names.add(fold(name))
        with self.batch.noting(row, self._titles.get("npc", "")):
            npc = ANSWER.read(texts["npc"]) == "yes" if texts.get("npc") else None
        stored = self._server.sheets.get(fold(name))
        sheet = stored.decode() if stored else None
        with self.batch.noting(row, self._titles.get("game", self._titles["name"])):
            game = GAME.read(texts["game"]) if texts.get("game") else game
            if sheet and sheet.game != game:
                raise Refusal("wrong-game", name=name, game=Term("game", sheet.game))
            sheet = self._with_cells(sheet or fields.blank(game, name), texts, row)
            self.batch.arrivals.append(Arrival(sheet=sheet, npc=npc))

    def _with_cells(self, sheet: fields.Sheet, texts: dict[str, str], row: str) -> fields.Sheet:
        """An empty cell means the default. A column that is not there changes nothing."""
        defaults = self._defaults[sheet.game]
        for field in (name for name in COLUMN.names if name in texts and name not in IDENTITY):
            with self.batch.noting(row, self._titles[field]):
                if field in defaults:
                    edited = fields.with_field(
                        sheet, field, texts[field] or defaults[field], self._server.catalogue
                    )
                    restates_default = field in ATTRIBUTES and _level(edited, field) == _level(sheet, field)
                    sheet = sheet if restates_default else edited
                elif texts[field]:
                    raise Refusal("file-column-of-other-game", game=Term("game", sheet.game))
        return sheet


def _is_footer(name: str) -> bool:
    return KEYWORD.find(name.rstrip(":")) == "total" or not any(map(str.isalnum, fold(name)))


def _level(sheet: fields.Sheet, attribute: str) -> int:
    assert isinstance(sheet, tabletop.Sheet)
    return sheet.attribute(attribute)


def _game_of(columns: dict[str, int]) -> str:
    """Tell the game of rows that name none by the columns that only one game has."""
    of_tabletop, of_larp = (columns.keys() & names for names in fields.FIELDS.values())
    return "larp" if of_larp - of_tabletop and not of_tabletop - of_larp else "tabletop"
