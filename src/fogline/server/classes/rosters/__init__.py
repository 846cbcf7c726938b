"""Reads children's names from a list, a table or a workbook. `reading.read_roster` is the way in.

A file becomes rows in `formats`, the rows get a `layout`, and each row becomes one of the
`entries`. Nothing is guessed silently, since a teacher checks the result.
"""
