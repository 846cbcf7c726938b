"""Turns each kind of file into rows: text in any encoding, and workbooks."""
