"""Stands in for cloudflared and Cloudflare, on loopback alone.

Its log has the real one's lines. It connects on SIGUSR1 and drops on SIGUSR2. A request to its port
goes on with Cloudflare's headers, as if from the address in `Visitor`. One request a connection.
"""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

NAME = "tara-laro-tayo-ngayon.trycloudflare.com"
OFFLINE = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
)


def log(line):
    print(f"2026-01-01T00:00:00Z {line}", file=sys.stderr, flush=True)


async def carry(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def forward(reader, writer):
    request, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    headers = {name.lower(): value for name, _, value in (one.partition(": ") for one in lines)}
    visitor = headers.pop("visitor", "203.0.113.1")
    headers |= {
        "host": NAME,
        "cf-connecting-ip": visitor,
        "x-forwarded-for": ",".join(filter(None, [headers.get("x-forwarded-for"), visitor])),
        "x-forwarded-proto": headers.pop("visitor-scheme", "https"),
    }
    origin = urlsplit(sys.argv[sys.argv.index("--url") + 1])
    assert origin.hostname == "127.0.0.1"
    answer, onward = await asyncio.open_connection(origin.hostname, origin.port)
    onward.write("\r\n".join([request, *map(": ".join, headers.items()), "", ""]).encode())
    await asyncio.gather(carry(reader, onward), carry(answer, writer))


def describe(port):
    facts = {
        "pid": os.getpid(),
        "port": port,
        "arguments": sys.argv[1:],
        "settings": [name for name in os.environ if name.startswith("TUNNEL_")],
    }
    unfinished = Path(os.environ["FAKE_FACTS"] + ".new")
    unfinished.write_text(json.dumps(facts))
    unfinished.replace(os.environ["FAKE_FACTS"])


async def main():
    log("INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    log("INF Requesting new quick Tunnel on trycloudflare.com...")
    if "FAKE_OFFLINE" in os.environ:
        sys.exit(OFFLINE)
    log("INF |  Your quick Tunnel has been created! Visit it at (it may take some time ...):  |")
    log(f"INF |  https://{NAME}  |")
    log("ERR Failed to dial a quic connection connIndex=0")
    log("INF Retrying connection in up to 2s connIndex=0")

    def drop():
        log("INF Retrying connection in up to 1s connIndex=0")
        log("ERR Connection terminated connIndex=0")
        log(f"ERR Request failed dest=https://{NAME}/r/SEKRETO type=http")

    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGUSR1, log, "INF Registered tunnel connection connIndex=0")
    loop.add_signal_handler(signal.SIGUSR2, drop)
    loop.add_signal_handler(signal.SIGTERM, log, "INF Initiating graceful shutdown ...")
    server = await asyncio.start_server(forward, "127.0.0.1", 0)
    describe(server.sockets[0].getsockname()[1])
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
