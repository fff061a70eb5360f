"""Whether a question is about the past, the future or a cause. A home knows only how things are now."""

import re

_NOT_NOW = re.compile(
    # "Did I lock the door last night" is well answered by how the door is.
    r"^(?!did|has|have).*\b(yesterday|ago|overnight|earlier|tomorrow|last (night|week|month|year))\b"
    r"|\b(why|when (did|was|were)|how (often|many times))\b"
    r"|\bhow long (has|have|was|were|did)\b(?!.*\b(left|got|to go)\b)"
    r"|\bwho (turned|switched|opened|closed|left|locked|unlocked)\b"
    r"|^(what|how \w+|which \w+) (was|were)\b(?! left)|^(what|how \w+|which \w+) will\b.* be\b"
)


def is_not_about_now(text: str) -> bool:
    return bool(_NOT_NOW.search(text))
