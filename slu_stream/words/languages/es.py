"""Spanish."""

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

SPANISH = Language(
    NumberWords(
        minus=("menos",),
        points=("coma", "punto"),
        joiners=("y",),
        articles=("un", "una"),
        of=("de",),
        percent=percent("por ciento"),
        fractions={"media": 0.5, "medio": 0.5, "cuarto": 0.25, "cuartos": 0.25},
        scales={"millón": 10**6, "millones": 10**6},
        unit_names=time_units(
            "segundo segundos seg s", "minuto minutos min", "hora horas h", "día días", "semana semanas",
        ),
        ordinal_endings=("o", "a", "er"),
        hour_marks=("en punto", "horas"),
        minute_marks=("y",),
    ),
    symbols(
        {
            "%": "por ciento", "&": "y", "+": "más, y", "-": "menos, a, guion",
            "/": "entre, dividido por, dividido entre, barra", "*": "por", "x": "por",
            "=": "igual a, igual, es", "@": "arroba", "#": "almohadilla, número",
            "$": "dólares, dólar, pesos", "€": "euros, euro", "£": "libras, libra",
        },
        degrees="grados, grado",
        celsius="centígrados",
    ),
    negators=words("no nunca"),
    refusals=phrases("no, no, nunca"),
    joiners=phrases("y, y luego"),
    openers=phrases("por favor, puedes"),
    closers=phrases("por favor, gracias"),
    pronouns=words("lo la los las eso esto esa ese"),
    roles=roles(
        filler="el la los las lo un una unos unas de del a al en con por yo tú me te nos se le mi mis nuestro"
        " nuestra este esta ese esa eso esto que favor gracias hola oye vale ahora ya puedes puede"
        " podrías podría quiero quisiera pon ponga poner ponme haz hacer ajusta ajustar cambia cambiar",
        start="enciende encender encienda prende prender activa activar inicia iniciar arranca abre abrir"
        " abra",
        stop="apaga apagar apague detén detener parar desactiva desactivar cierra cerrar cierre cancela"
        " cancelar",
        lower="baja bajar baje disminuye disminuir reduce reducir atenúa atenuar",
        time="mañana hoy tarde mediodía medianoche cada hasta amanecer anochecer atardecer lunes martes"
        " miércoles jueves viernes sábado domingo",
        condition="si cuando mientras apenas",
        exception="excepto salvo excepción",
        negation="no nunca jamás nada ningún ninguna ni tampoco",
        correction="perdón digo sino",
        report="dijo dice dicho dijeron ayer anoche había",
        question="qué cuál cuáles quién dónde cuándo cómo cuánto cuánta cuántos cuántas",
        relative="adicional adicionales",
        joiner="y e luego además también",
        alternative="o u",
        raise_="sube subir suba aumenta aumentar incrementa incrementar",
    ),
    delay_openers=phrases("en, dentro de, después de"),
)  # fmt: skip
