"""Talking TLS to a proxy on loopback."""

import asyncio
import socket
import ssl
import subprocess
import threading
from contextlib import suppress


def certify(folder, name="IP:127.0.0.1"):
    """Writes a self-signed certificate there, and gives a context that trusts it alone."""
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    command += f" -addext subjectAltName={name} -keyout privkey.pem -out fullchain.pem"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


def through_tls(tls, port, name=None):
    """A plain socket whose bytes one thread carries to that port, over TLS.

    The blocking WebSocket client reads on one thread while it writes on another, which OpenSSL
    does not allow: now and then, on a busy machine, its request is lost.
    """
    ours, theirs = socket.socketpair()

    async def carry(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def relay():
        plain = await asyncio.open_connection(sock=theirs)
        secure = await asyncio.open_connection("127.0.0.1", port, ssl=tls, server_hostname=name)
        await asyncio.gather(carry(plain[0], secure[1]), carry(secure[0], plain[1]))

    threading.Thread(target=asyncio.run, args=[relay()], daemon=True).start()
    return ours
