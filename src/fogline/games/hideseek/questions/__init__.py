"""The questions that a map offers. Each splits the stations by the answer that they would give."""

from fogline.games.hideseek.questions.catalogue import catalogue, categories_of, cities_of
from fogline.games.hideseek.questions.question import PRICES, Question, Split

__all__ = ["PRICES", "Question", "Split", "catalogue", "categories_of", "cities_of"]
