"""A Redis client whose transactions can still read a store that is at its `maxmemory`.

Redis 7.0 refuses every command of a transaction then, even one that only reads. The work that frees space needs such
reads, so a refused transaction is sent again as a script that may not write.
"""

from typing import Any

from redis import Redis
from redis.client import Pipeline
from redis.exceptions import OutOfMemoryError, ResponseError

from service.store.scripts import script_named


class _Pipeline(Pipeline):
    def execute(self, raise_on_error: bool = True) -> list[Any]:
        commands = list(self.command_stack)
        try:
            return super().execute(raise_on_error)
        except OutOfMemoryError as full:
            try:
                return self._read_together(commands)
            except ResponseError:  # one of the commands writes
                raise full from None

    def _read_together(self, commands: list[Any]) -> list[Any]:
        words = [word for command, _ in commands for word in (len(command), *command)]
        answers: Any = Redis(connection_pool=self.connection_pool).eval(script_named("read_together")[1], 0, *words)
        callbacks: Any = self.response_callbacks
        results = []
        for (command, options), answer in zip(commands, answers, strict=True):
            parse = callbacks.get(command[0])
            results.append(parse(answer, **options) if parse else answer)
        return results


class Client(Redis):
    def pipeline(self, transaction: bool = True, shard_hint: Any = None) -> Pipeline:
        return _Pipeline(self.connection_pool, self.response_callbacks, transaction, shard_hint)
