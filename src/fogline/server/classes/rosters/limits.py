"""How large a roster may be. docs/rosters.md states each of these."""

MOST_BYTES = 2 * 2**20
MOST_TEXT = 256 * 2**10
"""The bytes of a text file, or the characters of a sheet."""
MOST_ROWS = 500
MOST_COLUMNS = 200
LONGEST_CELL = 200
MOST_SHEETS = 50
MOST_UNPACKED_BYTES = 20 * 2**20
WORKBOOK_MEMORY_BYTES = 256 * 2**20
WORKBOOK_SECONDS = 15
