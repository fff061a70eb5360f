"""How a question was read, for people: the tree, the rules, the logical form and the query."""

from typing import Any

from slu_stream.qa.answerer import Reply
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.notation import write_form
from slu_stream.qa.transducer.decoder import steps
from slu_stream.qa.transducer.rules import Rule


def explain(reply: Reply, graph: Graph) -> str:
    lines = [("Heard", reply.text)]
    verdict = reply.understanding.verdict if reply.understanding else None
    if verdict and (reading := verdict.reading):
        rules = filter(None, (_described(step.about, graph) for step in steps(reading.trace)))
        lines += [("Tree", str(reading.tree)), ("Rules", "\n".join(rules))]
        lines += [("Form", write_form(reading.form, graph.prefixes)), ("Query", graph.sparql(reading.form))]
        cause = f'; "{verdict.unknown_word}" counts most against it' if verdict.unknown_word else ""
        lines.append(("Doubt", f"confidence {verdict.confidence:.2f}{cause}"))
    elif verdict:
        lines.append(("Doubt", "the question has no reading in this graph"))
    lines.append(("Answer", f"{reply.answer.status}: {reply.answer.speech}"))
    return "\n".join(f"{title:<7}" + text.replace("\n", "\n" + " " * 7) for title, text in lines) + "\n"


def _described(about: Any, graph: Graph) -> str:
    match about:
        case Rule():
            return str(about)
        case (str(words), None):
            return f'"{words}" -> all of that name'
        case (str(words), constant):
            written = write_form(constant, graph.prefixes)
            return f'"{words}" -> {written}' if words else f"[] -> {written}"
    return ""
