class Error(ValueError):
    """Bad input, or a limit that was passed.

    `code` is a stable name for the kind of fault, such as "unknown-glyph". `file`, `line` and
    `column` say where it is, as far as that is known; they count from 1, and in an array they are
    the row and the column. `level` names the map in a file of several.
    """

    def __init__(
        self,
        code: str,
        message: str,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
        level: str | None = None,
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.file = file
        self.line = line
        self.column = column
        self.level = level

    def __str__(self) -> str:
        if self.file:
            place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        else:
            place = f"line {self.line}, column {self.column}" if self.line else ""
        return f"{place}: {self.message}" if place else self.message


Error.__module__ = "mazelint"
