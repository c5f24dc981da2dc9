"""Spells a symptom's regular expression as the messages that it matches, so that a search for one finds its page."""

import re
from itertools import product
from re import _parser as parser

ANYTHING, MOST = "…", 6


def _spellings(parsed):
    parts = []
    for operation, value in parsed:
        if operation is parser.LITERAL:
            parts.append([chr(value)])
        elif operation is parser.SUBPATTERN:
            parts.append(_spellings(value[-1]))
        elif operation is parser.BRANCH:
            parts.append([text for branch in value[1] for text in _spellings(branch)])
        elif operation is parser.MAX_REPEAT and value[:2] == (0, 1):
            parts.append([""])
        elif operation is not parser.AT:
            parts.append([ANYTHING])
    return ["".join(choice) for choice in product(*parts)]


def messages(pattern):
    """The first few. What varies from log to log is an ellipsis."""
    texts = (re.sub(f"{ANYTHING}+", ANYTHING, text).strip(f"{ANYTHING} ") for text in _spellings(parser.parse(pattern)))
    return list(dict.fromkeys(texts))[:MOST]
