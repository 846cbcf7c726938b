"""The formats that are stored or sent: inputs, the log, patches and replays."""
