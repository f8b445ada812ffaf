"""The second host of `pusoy.room`: inside the browser, under Pyodide, with no server.

It answers the same requests and socket messages as the server does. `web/src/offline/` runs it in
a worker, and gives it a `Device` for storage and downloads.
"""
