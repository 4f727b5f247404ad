"""The history: a `data.js` and its archive.

Writing: `entries` (one entry's stored form) -> `document` (the file around them) -> `store`.
Reading: `load` -> `runs` (grouped, in commit order) -> `readings` -> `timelines` of `series`.
"""
