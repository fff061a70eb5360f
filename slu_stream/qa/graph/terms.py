"""IRIs and strings as a query holds them, checked or escaped."""

import json
import re

from slu_stream.errors import InputError
from slu_stream.qa.notation import is_iri


def iri_term(iri: str) -> str:
    if not is_iri(iri):
        raise InputError(f"{iri!r} is not a valid absolute IRI")
    return f"<{iri}>"


def string_term(text: str) -> str:
    # SPARQL expands \uXXXX before it parses, even after an escaped backslash, so that "u" is escaped too.
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub(r"\\\\([uU])?", lambda m: "\\\\" + (f"\\U{ord(m[1]):08X}" if m[1] else ""), quoted)
