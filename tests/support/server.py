"""A web server on this machine that counts what it sends, and can be slow or fail."""

import re
import threading
import time
from collections import Counter
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4


@contextmanager
def serving(path, delay=0, fault="", failing=0):
    """`fault` is "no ranges", "error" or "drop". The last two meet the first `failing` late requests."""
    content, lock, counts = Path(path).read_bytes(), threading.Lock(), Counter()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            time.sleep(delay)
            asked = fault != "no ranges" and re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
            start, end = (int(asked[1]), min(int(asked[2]) + 1, len(content))) if asked else (0, len(content))
            found = self.path.endswith(f"/{Path(path).name}")
            with lock:
                counts["requests"] += 1
                fails = found and start > len(content) // 2 and counts["failed"] < failing
                counts["failed"] += fails
            if not found or (fails and fault == "error"):
                self._head(503 if found else 404, 0)
                return
            self._head(
                206 if asked else 200, end - start, asked and f"bytes {start}-{end - 1}/{len(content)}"
            )
            if self.command == "GET":
                body = content[start : (start + end) // 2 if fails else end]
                with lock:
                    counts["bytes"] += len(body)
                self.close_connection = fails
                self.wfile.write(body)

        do_HEAD = do_GET  # noqa: N815

        def _head(self, status, length, content_range=None):
            self.send_response(status)
            self.send_header("Content-Length", str(length))
            if content_range:
                self.send_header("Content-Range", content_range)
            self.end_headers()

        def log_message(self, *arguments):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.handle_error = lambda *arguments: None  # GDAL hangs up on answers that it does not want
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        # A new address each time, because GDAL remembers what it has seen.
        url = f"http://127.0.0.1:{server.server_port}/{uuid4().hex}/{Path(path).name}"
        yield SimpleNamespace(
            url=url, requests=lambda: counts["requests"], share_sent=lambda: counts["bytes"] / len(content)
        )
    finally:
        server.shutdown()
        server.server_close()
