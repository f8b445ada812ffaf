"""A plain file host, with no compression or special headers, that can be made to misbehave."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class FileHost(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.sent = []
        """The name and the number of bytes of each file."""
        self.is_down = False
        self.change = lambda name, content: content
        """What is sent in a file's place. If it is shorter, the download is cut."""

    def names(self, start=""):
        return [name for name, _ in self.sent if name.startswith(start)]


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.server.is_down:
            with suppress(ConnectionError):
                super().do_GET()

    def copyfile(self, source, output):
        name = self.path.rpartition("/")[2]
        content = self.server.change(name, source.read())
        self.server.sent.append((name, len(content)))
        output.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def file_host(folder):
    with FileHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
