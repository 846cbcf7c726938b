"""Reads children's names from a list, a table or a workbook. The entry point is
`reading.read_roster`.

`formats` turns a file into rows, `layout` finds the heading and the name columns, and `entries`
turns each row into a name. Every guess is reported, so that the teacher can check it.
"""
