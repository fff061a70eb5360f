import asyncio
import time

from slu_stream.daemon.load import apply_load


class Stalling:
    """A client that freezes the sender at the first request, loses the second, answers the rest."""

    sent = 0

    def send(self, _request, qos):
        self.sent += 1
        result = asyncio.get_running_loop().create_future()
        if self.sent == 1:
            time.sleep(0.3)
        if self.sent != 2:
            result.set_result({"status": "ok"})
        return result


async def test_a_stall_counts_against_every_request_that_was_due_during_it():
    load = await apply_load(Stalling(), [{"text": "a"}], rate=100, seconds=0.1, patience=0.01)
    assert load.outcomes == {"ok": 9, "lost": 1}
    assert min(load.milliseconds["commands"]) >= 200  # a bound that a slow machine only helps
