"""A relay to a local server that delays all that passes, as a distant one would."""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


@contextmanager
def slowed(url, seconds=0.15):
    """Give an address for the server at `url`, with that delay each way."""

    async def carry(reader, writer):
        pieces = asyncio.Queue()

        async def deliver():
            with suppress(OSError):
                while (piece := await pieces.get())[1]:
                    await asyncio.sleep(piece[0] - time.monotonic())
                    writer.write(piece[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(2**20):
                pieces.put_nowait((time.monotonic() + seconds, data))
        pieces.put_nowait((0, b""))
        await delivering

    async def relay(reader, writer):
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))
        writer.close()

    async def serve():
        async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
            ports.append(server.sockets[0].getsockname()[1])
            started.set()
            await asyncio.to_thread(done.wait)

    ports, started, done = [], threading.Event(), threading.Event()
    threading.Thread(target=lambda: asyncio.run(serve()), daemon=True).start()
    started.wait()
    try:
        yield f"http://127.0.0.1:{ports[0]}"
    finally:
        done.set()
