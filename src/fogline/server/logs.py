"""The server's own log, on standard error: lines for people, or JSON for a collector."""

import json
import logging
from datetime import UTC, datetime

_STANDARD = vars(logging.makeLogRecord({})).keys() | {"message", "asctime", "color_message"}


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **{key: value for key, value in vars(record).items() if key not in _STANDARD},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def set_up_logging(*, as_json: bool) -> None:
    """Plain logs have only warnings and errors. JSON logs also record each match's start and
    end."""
    handler = logging.StreamHandler()
    handler.setFormatter(
        _JsonLines() if as_json else logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    )
    logging.basicConfig(handlers=[handler])
    logging.getLogger("fogline").setLevel(logging.INFO if as_json else logging.WARNING)
