"""The CPU time that it takes to keep the graph of a home of 1,000 entities up to date."""

import random
import statistics
import time

from msgspec import msgpack

from slu_stream.home.graph.choice import Answerers
from slu_stream.home.graph.following import Feed, News
from slu_stream.home.home import Home
from slu_stream.qa.answerer import Answerer

KINDS = (
    ("light", "on", {"brightness": 100}),
    ("sensor", "20", {"device_class": "temperature", "unit_of_measurement": "°C"}),
    ("sensor", "20", {"device_class": "power", "unit_of_measurement": "W"}),
    ("binary_sensor", "on", {"device_class": "window"}),
)


def large_home():
    entities = [
        {"id": f"{domain}.e{n}", "name": f"Unit {n}", "area": str(n // 20), "state": state, "attributes": own}
        for n, (domain, state, own) in enumerate(KINDS * 250)
    ]
    floors = [{"id": str(n), "name": f"Level {n}", "level": n} for n in range(3)]
    areas = [{"id": str(n), "name": f"Suite {n}", "floor": str(n % 3)} for n in range(50)]
    return Home.from_mapping({"floors": floors, "areas": areas, "entities": entities})


def main():
    home, feed, shuffler = large_home(), Feed(), random.Random(0)
    answerers = Answerers(Answerer(), lambda graph: Answerer(kb=graph))
    sensors = [entity for entity in home.entities.values() if entity.domain == "sensor"]

    def timed(changes):
        for sensor in shuffler.sample(sensors, changes):
            home.set_state(sensor.id, str(shuffler.randint(100, 300) / 10), sensor.attributes)
        began = time.process_time()
        sent, between = msgpack.encode(feed.news(home)), time.process_time()
        answerers.follow(msgpack.decode(sent, type=News))
        return between - began, time.process_time() - between

    runs = {"build": [timed(0)]} | {f"{n} changed": [timed(n) for _ in range(9)] for n in (0, 10, 100, 500)}
    for name, times in runs.items():
        loop, process = (1000 * statistics.median(each) for each in zip(*times, strict=True))
        print(f"{name:12} event loop {loop:5.2f} ms, question process {process:7.2f} ms")


if __name__ == "__main__":
    main()
