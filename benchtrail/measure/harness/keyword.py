"""pytest's -k, for scripts."""

import re
import warnings

_TOKEN = re.compile(r"[()]|[^\s()]+")
_OPERATORS = ("and", "or", "not", "(", ")")


def keyword_matches(expression: str, name: str) -> bool:
    """Whether the name has the expression's words, in any case, as `and`, `or` and `not` say.

    A malformed expression raises SyntaxError.
    """
    tokens = _TOKEN.findall(expression)
    logic = [word if word in _OPERATORS else str(word.lower() in name.lower()) for word in tokens]
    with warnings.catch_warnings(action="error"):  # Python only warns of `True (False)`.
        return not logic or bool(eval(" ".join(logic), {}))  # It holds no word of the user's.
