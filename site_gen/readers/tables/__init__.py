"""Tables of results: `split` finds them, `columns` and `cells` interpret them, `rows` reads."""
