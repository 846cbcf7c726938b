"""Finds text that nobody marked for translation, on a page that is shown in Japanese or Arabic."""

import re

# Words that every language writes in Latin letters.
_EVERYWHERE = ["Fogline", "API", "CSV", "JSON", "MB", "QR"]
_ADDRESS_OR_CODE = r"https?://\S+|\b[A-Z0-9]{6,8}\b"
_TEXTS = """() => {
    const own = document.documentElement.lang;
    const counts = (element) => element.closest("[lang]").lang === own
        && !element.closest("script, style, noscript, code, [translate=no]");
    const attributes = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
    const texts = [...document.body.querySelectorAll("*")].filter(counts).flatMap((element) => [
        ...attributes.map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map((node) => node instanceof Text && node.data),
    ]);
    return [document.title, ...texts].filter(Boolean);
}"""


def untranslated(page, *names):
    """The page's texts and labels that have a Latin word, other than these names, codes and links.

    Open the page with `locale="ja"` or `locale="ar"`. Parts with another `lang` are skipped.
    """
    known = sorted([*names, *_EVERYWHERE], key=len, reverse=True)
    allowed = re.compile("|".join([_ADDRESS_OR_CODE, *map(re.escape, known)]), re.ASCII)
    texts = page.evaluate(_TEXTS)
    return sorted({text for text in texts if re.search("[A-Za-z]{2}", allowed.sub(" ", text))})
