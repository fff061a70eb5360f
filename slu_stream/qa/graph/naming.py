"""Which of a graph's strings are names, and which name of a node is its label."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeAlias

from slu_stream.qa.store import vocabulary, wikidata
from slu_stream.qa.store.vocabulary import local_name

Strings: TypeAlias = Mapping[str, list[tuple[int, str, int]]]
"""For each predicate: a node, its string, and the `language_rank` of that."""


def naming_predicates(strings: Strings) -> tuple[list[str], list[str]]:
    """Those of labels, the most preferred first, and those of aliases."""
    labels = [predicate for predicate in vocabulary.LABELS if predicate in strings]
    aliases = [predicate for predicate in vocabulary.ALIASES if predicate in strings]
    labelled = {node for predicate in labels for node, _, _ in strings[predicate]}
    # "name" before "title": a title is a label for a book, but not for a person who has a name.
    for predicate in sorted(strings.keys() - {*labels, *aliases}, key=lambda p: local_name(p).lower()):
        if predicate.startswith(vocabulary.SHACL):
            continue
        if vocabulary.OWN_ALIAS.fullmatch(local_name(predicate)):
            aliases.append(predicate)
        elif vocabulary.OWN_LABEL.fullmatch(local_name(predicate)):
            subjects = {node for node, _, _ in strings[predicate]}
            if 2 * len(subjects - labelled) > len(subjects):
                labels.append(predicate)
                labelled |= subjects
    return labels, aliases


def choose_names(
    iris: list[str], strings: Strings, labels: list[str], aliases: list[str]
) -> tuple[list[tuple[str, ...]], list[int]]:
    """Each node's label and aliases, and which of `labels` gave the label, or -1."""
    found: dict[int, list[tuple[bool, bool, int, int, str]]] = defaultdict(list)
    for order, predicate in enumerate(labels + aliases):
        for node, text, rank in strings[predicate]:
            if text.strip():
                found[node].append((rank == 2, order >= len(labels), rank, order, text))
    names: list[tuple[str, ...]] = [()] * len(iris)
    labelled_by = [-1] * len(iris)
    for node, candidates in found.items():
        candidates.sort()
        is_foreign, is_alias, _, order, label = candidates[0]
        # A name in another language serves only where there is no other.
        others = [text for foreign, *_, text in candidates if not foreign]
        if not is_alias:
            labelled_by[node] = order
        elif not is_foreign and all(each[1] for each in candidates) and not wikidata.is_id(iris[node]):
            label = local_name(iris[node])
        names[node] = tuple(dict.fromkeys([label, *others]))
    return names, labelled_by
