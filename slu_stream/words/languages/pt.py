"""Portuguese."""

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

PORTUGUESE = Language(
    NumberWords(
        minus=("menos",),
        points=("vírgula",),
        joiners=("e",),
        articles=("um", "uma"),
        of=("de",),
        percent=percent("por cento"),
        fractions={"meia": 0.5, "meio": 0.5, "quarto": 0.25, "quartos": 0.25},
        scales={"milhão": 10**6, "milhões": 10**6},
        unit_names=time_units(
            "segundo segundos seg s", "minuto minutos min", "hora horas h", "dia dias", "semana semanas",
        ),
        ordinal_endings=("o", "a"),
        hour_marks=("horas", "hora", "h", "em ponto"),
        minute_marks=("e", "horas e", "horas", "h"),
        clock_with_h=True,
    ),
    symbols(
        {
            "%": "por cento", "&": "e", "+": "mais, e", "-": "menos, a, traço",
            "/": "dividido por, sobre, barra", "*": "vezes", "x": "vezes, por", "=": "igual a, igual, é",
            "@": "arroba", "#": "cardinal, número", "$": "dólares, dólar, reais", "€": "euros, euro",
            "£": "libras, libra",
        },
        degrees="graus, grau",
        celsius="celsius",
    ),
    negators=words("não nunca"),
    refusals=phrases("não, nunca"),
    joiners=phrases("e, e depois"),
    openers=phrases("por favor, pode"),
    closers=phrases("por favor"),
    pronouns=words("o a os as lo la los las ele ela eles elas isso isto"),
    roles=roles(
        filler="o a os as um uma de do da dos das em no na nos nas ao à para pra com por pelo pela eu tu você"
        " me meu minha meus minhas nosso nossa este esta esse essa isso isto ele ela favor obrigado"
        " obrigada olá oi ok agora já pode podes poderia quero queria gostaria põe ponha pôr coloca"
        " coloque colocar faz faça ajusta ajuste define defina muda mude",
        start="liga ligue ligar acende acenda acender ativa ative ativar inicia inicie iniciar abre abra"
        " abrir",
        stop="desliga desligue desligar apaga apague apagar pare parar desativa desative desativar fecha"
        " feche fechar cancela cancele cancelar",
        lower="baixa baixe baixar abaixa abaixe abaixar diminui diminua diminuir reduz reduza reduzir",
        time="amanhã hoje tarde manhã cada até amanhecer anoitecer diariamente feira sábado domingo",
        condition="se quando enquanto caso",
        exception="exceto excepto salvo exceção",
        negation="não nunca jamais nada nenhum nenhuma nem",
        correction="aliás digo perdão",
        report="disse diz dito falou disseram ontem tinha",
        question="qual quais quem onde porque porquê quanto quanta quantos quantas",
        relative="adicional adicionais",
        joiner="e também",
        alternative="ou",
        raise_="aumenta aumente aumentar sobe suba subir",
    ),
    delay_openers=phrases("em, daqui a, dentro de, depois de, após"),
    not_hesitations={
        "um": (words("e vírgula número"), words("segundo minuto dia grau quarto milhão por e vírgula")),
    },
    elisions=words("d"),
)  # fmt: skip
