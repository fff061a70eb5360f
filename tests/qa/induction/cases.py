from slu_stream.qa.abstain.judge import Judge
from slu_stream.qa.semantic_parser import SemanticParser

# name: town, chef, rating, seats. The first two chefs also own their cafes.
CAFES = {
    "Blue Heron": ("Ashby", "Mara Quist", 4.5, 20),
    "Copper Kettle": ("Ashby", "Ivo Brandt", 1.5, 60),
    "Driftwood": ("Ashby", "Lena Sorel", 3.0, 45),
    "Ember Room": ("Brinton", "Omar Tello", 2.0, 30),
    "Fig Tree": ("Brinton", "Petra Volk", 3.5, 15),
    "Golden Crumb": ("Brinton", "Rui Castan", 4.0, 80),
    "Hazel Nook": ("Corley", "Sana Dorn", 2.4, 25),
    "Iron Skillet": ("Corley", "Tove Marsk", 2.8, 70),
    "Juniper Hall": ("Corley", "Uri Falk", 5.0, 10),
    "Kestrel Inn": ("Dunmere", "Vera Lund", 1.0, 50),
    "Linden Yard": ("Dunmere", "Wim Oster", 3.2, 35),
    "Maple Stop": ("Dunmere", "Yara Benn", 4.2, 65),
}


def cafes_turtle():
    lines = ["@prefix : <urn:cafes:> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> ."]
    for at, (name, (town, chef, rating, seats)) in enumerate(CAFES.items()):
        owner = f":chef{at}" if at < 2 else f":owner{at % 2}"
        lines += [
            f':cafe{at} a :Cafe ; rdfs:label "{name}" ; :town :{town} ; :chef :chef{at} ; :owner {owner} ;',
            f"    :rating {rating} ; :seats {seats} .",
            f':chef{at} a :Person ; rdfs:label "{chef}" . :{town} a :Town ; rdfs:label "{town}" .',
        ]
    lines += [
        f':owner{at} a :Person ; rdfs:label "{name}" .' for at, name in enumerate(["Ada Rook", "Bo Wren"])
    ]
    return "\n".join(lines)


def answering(grammar, graph, vectors):
    """From a question to its values, or to None where the grammar abstains."""
    parser = SemanticParser(grammar, graph, vectors)
    judge = Judge(parser, grammar.confidence)

    def answer(question):
        reading, confidence, _ = judge.judge(parser.read(parser.analyse(question.split())))
        return graph.values(reading.form) if confidence >= grammar.confidence.threshold else None

    return answer
