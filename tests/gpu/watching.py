"""What Triton's interpreter hides, found by watching each of its loads, stores and barriers.

The interpreter runs a program as one thread, and programs one after another. On a card any two accesses
may come from different threads, so they are ordered only by a barrier, or by being in different launches.
"""

import numpy as np
from triton.runtime import interpreter


class Watcher:
    def __init__(self, monkeypatch):
        self.faults, self.written, self._fresh = set(), set(), []
        builder, executor = interpreter.InterpreterBuilder, interpreter.GridExecutor
        self._before(monkeypatch, executor, "__call__", self._launch)
        self._before(monkeypatch, builder, "set_grid_idx", self._next_program)
        self._before(monkeypatch, builder, "create_barrier", self.barrier)
        self._before(monkeypatch, builder, "create_masked_load", self._load)
        self._before(monkeypatch, builder, "create_masked_store", self._store)

    def _before(self, monkeypatch, owner, name, watch):
        original = getattr(owner, name)

        def watched(*args, **kwargs):
            watch(*args)
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    def _launch(self, executor, *args):
        named = dict(zip(executor.arg_names, args, strict=True))
        tensors = {name: arg for name, arg in named.items() if hasattr(arg, "data_ptr")}
        self._bounds = {
            name: (each.data_ptr(), each.data_ptr() + each.nbytes) for name, each in tensors.items()
        }
        self._fresh = [self._bounds[name] for name in ("scratch", "hidden") if name in self._bounds]
        if executor.fn.__name__ == "sweep":
            self.written = set()
        self._by_others, self._by_program, self._since_barrier = ((set(), set()) for _ in range(3))

    def _next_program(self, *_):
        for others, own in zip(self._by_others, self._by_program, strict=True):
            others |= own
            own.clear()
        self._since_barrier = set(), set()

    def barrier(self, *_):
        self._since_barrier = set(), set()

    def _load(self, _, pointers, mask, *__):
        addresses = self._touch(pointers, mask, is_store=False)
        if any(begin <= at < end for begin, end in self._fresh for at in addresses - self.written):
            self.faults.add("read before written")

    def _store(self, _, pointers, __, mask, *___):
        self.written |= self._touch(pointers, mask, is_store=True)

    def _touch(self, pointers, mask, is_store):
        used = pointers.data[np.broadcast_to(mask.data, pointers.data.shape)].tolist()
        if used and not any(begin <= min(used) and max(used) < end for begin, end in self._bounds.values()):
            raise IndexError("out of bounds")  # before the interpreter does it
        addresses = set(used)
        if is_store and len(addresses) < len(used):
            self.faults.add("race in one store")
        for kind, (loaded, stored) in {"programs": self._by_others, "threads": self._since_barrier}.items():
            if addresses & stored or (is_store and addresses & loaded):
                self.faults.add(f"race between {kind}")
        self._by_program[is_store].update(addresses)
        self._since_barrier[is_store].update(addresses)
        return addresses
