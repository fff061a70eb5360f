"""French."""

from slu_stream.words.languages.language import (
    Language,
    NumberWords,
    percent,
    phrases,
    roles,
    symbols,
    time_units,
    words,
)

FRENCH = Language(
    NumberWords(
        minus=("moins",),
        points=("virgule",),
        joiners=("et",),
        articles=("un", "une"),
        percent=percent("pour cent, pourcent"),
        fractions={"demi": 0.5, "demie": 0.5, "quart": 0.25, "quarts": 0.25},
        scales={"million": 10**6, "millions": 10**6, "milliard": 10**9, "milliards": 10**9},
        unit_names=time_units(
            "seconde secondes sec s", "minute minutes min mn", "heure heures d'heure h", "jour jours",
            "semaine semaines",
        ),
        ordinal_endings=("e", "er", "re", "ère", "ème", "eme", "nd", "nde"),
        hour_marks=("heures", "heure", "h"),
        minute_marks=("heures", "heure", "h"),
        clock_with_h=True,
    ),
    symbols(
        {
            "%": "pour cent, pourcent", "&": "et", "+": "plus, et", "-": "moins, à, tiret",
            "/": "sur, divisé par", "*": "fois, multiplié par", "x": "fois, multiplié par, par",
            "=": "égale, égal", "@": "arobase", "#": "dièse, numéro", "$": "dollars, dollar",
            "€": "euros, euro", "£": "livres, livre",
        },
        degrees="degrés, degré",
        celsius="celsius",
    ),
    negators=words("pas jamais"),
    refusals=phrases("pas, jamais"),
    joiners=phrases("et, puis, et puis"),
    openers=phrases("peux tu"),
    closers=phrases("merci"),
    negates_inside=True,
    pronouns=words("le la les ça cela"),
    roles=roles(
        filler="le la les l un une des du de d à au aux dans sur en pour avec chez je j tu vous te me moi"
        " nous on il ce cet cette ces ça cela mon ma mes notre nos s'il plaît plait stp svp merci"
        " bonjour salut ok maintenant peux pouvez pourrais pourriez veux voudrais veuillez mets mettre"
        " mettez fais faire règle régler réglez",
        start="allume allumer allumez démarre démarrer lance lancer active activer ouvre ouvrir ouvrez",
        stop="éteins éteindre éteignez éteint arrête arrêter arrêtez stop stoppe coupe couper désactive"
        " désactiver ferme fermer fermez annule annuler",
        lower="baisse baisser baissez diminue diminuer réduis réduire descends tamise",
        time="demain aujourd'hui soir matin midi minuit tard chaque jusqu'à jusqu'au bientôt lundi mardi"
        " mercredi jeudi vendredi samedi dimanche",
        condition="si quand lorsque lorsqu'il dès tant",
        exception="sauf excepté hormis l'exception",
        negation="ne pas jamais rien aucun aucune n'allume n'éteins n'ouvre",
        correction="non plutôt pardon",
        report="dit disait hier avait",
        question="quel quelle quels quelles qui où pourquoi comment combien qu'est quoi",
        relative="supplémentaire supplémentaires",
        joiner="et puis ensuite",
        alternative="ou",
        raise_="augmente augmenter augmentez monte monter montez hausse",
    ),
    delay_openers=phrases("dans, d'ici, après"),
    elisions=words("l d qu jusqu"),
)  # fmt: skip
