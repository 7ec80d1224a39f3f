"""A TCP proxy on loopback, whose connections can be cut or go silent."""

import itertools
import socket
import struct
import threading
from contextlib import suppress


class Wires:
    """Gives each connection to the next of `ports` that takes it, as a load balancer does."""

    def __init__(self, *ports):
        self._ports = ports
        self._first = itertools.cycle(range(len(ports)))
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=512)
        self.port = self._listener.getsockname()[1]
        self._open = set()
        self._silent = set()
        self._losing = False
        self._losing_next = False
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        for end in list(self._open):
            _reset(end)

    def lose_answers(self, losing):
        """While this is on, requests arrive and a connection is cut in place of each answer."""
        self._losing = losing

    def lose_next_answer(self):
        self._losing_next = True

    def go_silent(self):
        """The connections that are open now stay open, but carry nothing more. New ones work."""
        self._silent |= self._open

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _reset(self._listener)
        self._listener.close()
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._connect, args=[self._listener.accept()[0]], daemon=True).start()

    def _connect(self, near):
        first = next(self._first)
        with near:
            for port in self._ports[first:] + self._ports[:first]:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as far:
                    self._open |= {near, far}
                    back = threading.Thread(target=self._pump, args=[far, near, True], daemon=True)
                    back.start()
                    self._pump(near, far, False)
                    back.join()
                    self._open -= {near, far}
                    return

    def _pump(self, source, sink, answers):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(1 << 16):
                if answers and (self._losing or self._losing_next):
                    self._losing_next = False
                    break
                if source not in self._silent:
                    sink.sendall(data)
        if answers and source in self._silent:
            return  # not even the server's closing gets through
        _reset(source)
        _reset(sink)


def _reset(end):
    with suppress(OSError):
        end.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        end.shutdown(socket.SHUT_RDWR)
