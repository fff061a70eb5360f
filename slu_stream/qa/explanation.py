"""How a question was read, for people: the tree, the rules, the logical form and the query."""

from slu_stream.qa.answerer import Reply
from slu_stream.qa.forms import Relation, canonical
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.notation import write_form
from slu_stream.qa.transducer.decoder import steps
from slu_stream.qa.transducer.rules import Rule


def explain(reply: Reply, graph: Graph) -> str:
    lines = [("Heard", reply.text)]
    understanding = reply.understanding
    if understanding and (reading := understanding.reading):
        form, rules = canonical(reading.form), []
        for step in steps(reading.trace):
            if isinstance(step.about, Rule):
                rules.append(str(step.about))
            elif isinstance(step.about, tuple):
                words, constant = step.about
                written = write_form(constant, graph.prefixes) if constant else "all of that name"
                rules.append(
                    f'"{words}" -> {written}'
                    if words or not isinstance(constant, Relation)
                    else f"[] -> {written}"
                )
        lines += [("Tree", str(reading.analysis.tree)), ("Rules", "\n".join(rules))]
        lines += [("Form", write_form(form, graph.prefixes)), ("Query", graph.sparql(form))]
        if understanding.doubts:
            lines.append(
                ("Doubt", "nothing in this reading accounts for: " + ", ".join(understanding.doubts))
            )
    elif understanding:
        lines.append(("Doubt", "the question has no reading in this graph"))
    lines.append(("Answer", f"{reply.answer.status}: {reply.answer.speech}"))
    return "\n".join(f"{title:<7}" + text.replace("\n", "\n" + " " * 7) for title, text in lines) + "\n"
