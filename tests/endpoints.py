"""A loopback endpoint that gives prepared responses and keeps what it was sent."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def says(content=None, *calls, finish_reason="stop", **fields):
    message = {"role": "assistant", "content": content, **fields}
    if calls:
        message["tool_calls"] = list(calls)
    return {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}


def call(name, arguments, id="call_1", **fields):
    function = {"name": name, "arguments": arguments}
    return {"id": id, "type": "function", "function": function, **fields}


class PreparedEndpoint(ThreadingHTTPServer):
    """A response is a body, `(status, text)`, or a function of the request. The last repeats."""

    daemon_threads = True

    def __init__(self, responses):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.responses, self.requests, self.headers = list(responses), [], []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        response = server.responses[min(len(server.requests), len(server.responses) - 1)]
        server.requests.append(request)
        server.headers.append({name.lower(): value for name, value in self.headers.items()})
        response = response(request) if callable(response) else response
        status, text = response if isinstance(response, tuple) else (200, json.dumps(response))
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if text[:1] == "<" else "application/json")
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(text.encode())

    do_GET = do_HEAD = lambda self: self.send_error(self.server.responses[0][0])

    def log_message(self, *arguments):
        pass
