"""An HTTP server on the loopback interface, with range requests and truncated responses."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


class FileHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        if (body := server.files.get(self.path)) is None:
            return self.send_error(404)
        range_header = self.headers["Range"] if server.has_ranges else None
        offset = int(range_header[6:-1]) if range_header else 0
        if offset >= len(body):
            return self.send_error(416)
        self.send_response(206 if range_header else 200)
        if range_header:
            self.send_header("Content-Range", f"bytes {offset}-{len(body) - 1}/{len(body)}")
        if server.has_etag:
            self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        self.send_header("Content-Length", str(len(body) - offset))
        self.end_headers()
        content = body[offset : len(body) - server.truncated_byte_count]
        server.sent_byte_count += len(content)
        self.wfile.write(content)

    def log_message(self, *args):
        pass


@pytest.fixture
def server(monkeypatch):
    """Serves `files`, each without its last `truncated_byte_count` bytes."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), FileHandler) as server:
        server.files, server.url = {}, f"http://127.0.0.1:{server.server_port}"
        server.truncated_byte_count = server.sent_byte_count = 0
        server.has_etag = server.has_ranges = True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
