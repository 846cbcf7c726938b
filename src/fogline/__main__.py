"""The entry point of the `fogline` command, and of `python -m fogline`."""

import gc


def main() -> None:
    # Imports create many objects and almost no garbage. With its default settings, the garbage
    # collector would scan those objects many times during start-up, and again at exit.
    gc.set_threshold(100_000)
    from fogline import cli

    gc.freeze()
    cli.main()


if __name__ == "__main__":
    main()
