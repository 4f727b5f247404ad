"""The history: a `data.js` and its archive.

Writing: `encode` (one entry's stored form) -> `document` (the file around them) -> `store`.
Reading: `load` -> `decode` -> `runs` (in commit order) -> `naming` -> `timelines` of `series`.
"""
