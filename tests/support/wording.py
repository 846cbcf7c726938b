"""Finds wording meant for programs, such as identifiers and flags, in text meant for people."""

import re

_FOR_PROGRAMS = re.compile(
    r"[a-z]_[a-z]"  # the name of a tool, an argument or a setting
    r"|`|(?<!\w)--[a-z]"  # code, or a command's option
    r"|\b[Cc]all (?:wait|agree|propose|answer)\b"
    r"|Input should|should have at|Field required|Value error|Extra inputs|Input tag"  # pydantic's
)


def words_for_programs(text):
    return _FOR_PROGRAMS.findall(text)
