"""The one error that users see: where, what, and what to do next."""


class BenchtrailError(Exception):
    """Something refused or failed. The message says where and what; the hint says what next."""

    def __init__(self, message: str, *, hint: str) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}. {self.hint}"
