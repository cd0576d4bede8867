"""A plain file server on this machine, and a headless Chromium that plays what it serves."""

import base64
import fcntl
import io
import itertools
import json
import os
import select
import shutil
import subprocess
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from PIL import Image

PATIENCE_SECONDS = 120
SUB_FOLDER = "/some/where%20deep/"
FLAGS = """
    --headless --remote-debugging-pipe --use-angle=swiftshader --enable-unsafe-swiftshader
    --autoplay-policy=document-user-activation-required --mute-audio --disable-quic --no-first-run
    --disable-background-networking --disable-component-update --disable-sync --no-proxy-server
""".split() + ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


class PageGone(Exception):
    """The tab left its page before it had answered."""


class Handler(BaseHTTPRequestHandler):
    """It knows no Range requests, and no type but that of the page."""

    def do_GET(self):
        name = unquote(self.path.removeprefix(SUB_FOLDER)) or "index.html"
        file = self.server.folder / name
        is_there = self.path.startswith(SUB_FOLDER) and file.is_file()
        self.server.requests.append(name)
        content = self.server.spoil(name, file.read_bytes()) if is_there else None
        self.send_response(404 if content is None else 200)
        self.send_header("Content-Type",
                         "text/html" if name == "index.html" else "application/octet-stream")
        self.send_header("Content-Length", str(len(content or b"")))
        self.end_headers()
        try:
            self.wfile.write(content or b"")
        except ConnectionError:
            pass  # The tab was closed.

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(folder):
    """Its `spoil(name, content)` may return other content, or None for a missing file."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.folder, server.requests = folder, []
        server.spoil = lambda name, content: content
        server.url = f"http://127.0.0.1:{server.server_port}{SUB_FOLDER}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Chromium:
    """Speaks the DevTools protocol through two pipes."""

    def __init__(self, profile):
        program = os.environ.get("SCROLLWORK_CHROMIUM") or shutil.which("chromium")
        assert program, "install chromium, or set SCROLLWORK_CHROMIUM"
        its_input, self.output = os.pipe()
        self.input, its_output = os.pipe()
        # It takes them as the descriptors 3 and 4, which must not be overwritten on the way.
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 10) for end in (its_input, its_output)]
        self.process = subprocess.Popen(
            ["bash", "-c", 'exec "$@" 3<&{} 4>&{}'.format(*ends), "bash", program, *FLAGS,
             *(["--no-sandbox"] if os.geteuid() == 0 else []), f"--user-data-dir={profile}"],
            pass_fds=ends, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        for end in (its_input, its_output, *ends):
            os.close(end)
        self.numbers = itertools.count(1)
        self.unread = b""
        self.events = []

    def call(self, method, session=None, **params):
        message = {"id": next(self.numbers), "method": method, "params": params}
        with open(self.output, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(message | ({"sessionId": session} if session else {})).encode())
            pipe.write(b"\0")
        while (answer := self.receive()).get("id") != message["id"]:
            self.events.append(answer)
        if "navigated or closed" in answer.get("error", {}).get("message", ""):
            raise PageGone(method)
        assert "error" not in answer, f"{method}: {answer['error']}"
        return answer["result"]

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.input], [], [], PATIENCE_SECONDS)[0], "Chromium is silent"
            more = os.read(self.input, 1 << 20)
            assert more, "Chromium has ended"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def close(self):
        os.close(self.output)  # It ends when its pipe does.
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.process.kill()
        os.close(self.input)


class Phone:
    """A tab with a touch screen and storage of its own. Places are in CSS pixels."""

    def __init__(self, chromium):
        self.chromium = chromium
        self.context = chromium.call("Target.createBrowserContext")["browserContextId"]
        self.target = self.new_tab()
        self.session = chromium.call("Target.attachToTarget", targetId=self.target,
                                     flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Log"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.hold(640, 360)

    def new_tab(self):
        return self.chromium.call("Target.createTarget", url="about:blank",
                                  browserContextId=self.context)["targetId"]

    def close(self):
        self.chromium.call("Target.disposeBrowserContext", browserContextId=self.context)

    def call(self, method, **params):
        return self.chromium.call(method, self.session, **params)

    def hold(self, width, height, density=1, angle=None):
        """`angle` is how far it is turned anticlockwise from upright."""
        self.size = width, height
        angle = (90 if width > height else 0) if angle is None else angle
        kind = {0: "portraitPrimary", 90: "landscapePrimary", 270: "landscapeSecondary"}[angle]
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, mobile=True,
                  deviceScaleFactor=density, screenOrientation={"type": kind, "angle": angle})

    def hide(self):
        self.chromium.call("Target.activateTarget", targetId=self.new_tab())
        self.until("document.hidden")

    def show(self):
        self.chromium.call("Target.activateTarget", targetId=self.target)
        self.until("!document.hidden")

    def tilt(self, beta, gamma):
        self.call("DeviceOrientation.setDeviceOrientationOverride", alpha=0, beta=beta, gamma=gamma)

    def before_each_page(self, script):
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def visit(self, url, *flags, files=None):
        options = {"flags": flags, "files": {path: list(it) for path, it in (files or {}).items()}}
        self.before_each_page(f"window.gameOptions = {json.dumps(options)}")
        self.value("window.game = undefined")
        self.call("Page.navigate", url=url)
        self.until("window.game")

    def play(self, url, *flags, files=None):
        self.visit(url, *flags, files=files)
        assert self.leave_state("loading") == "playing", self.text()

    def value(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                           awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def until(self, condition):
        """It is JavaScript, or a function. The tab may go to another page meanwhile."""
        def holds():
            try:
                return condition() if callable(condition) else self.value(f"Boolean({condition})")
            except PageGone:
                return False

        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            assert time.monotonic() < deadline, f"{condition} never held; {self.text()}"
            time.sleep(0.05)

    def leave_state(self, *states):
        self.until(f"!{json.dumps(states)}.includes(game.state)")
        return self.value("game.state")

    def wait_ticks(self, count):
        """In the game's time, which is slower than the clock's where frames are very slow."""
        self.value(f"""(async () => {{
            const frame = () => new Promise(requestAnimationFrame);
            let last = await frame();
            for (let left = {count} / 60 * 1000; left > 0;) {{
                const now = await frame();
                left -= Math.min(now - last, 250);
                last = now;
            }}
        }})()""")

    def text(self):
        return self.value("document.body.innerText")

    def finish(self):
        """Ends a run that was started with `--stats /stats.json`, and returns those."""
        self.value("game.quit()")
        return self.stats()

    def stats(self):
        assert self.leave_state("loading", "playing") == "ended", self.text()
        return json.loads(self.read_file("/stats.json"))

    def read_file(self, path):
        return base64.b64decode(self.value(
            f"btoa(Array.from(game.readFile('{path}'), (it) => String.fromCharCode(it)).join(''))"))

    def touch(self, kind, *places):
        self.call("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=[
            {"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places)])

    def drag(self, start, *way, ticks=2):
        self.touch("Start", start)
        self.wait_ticks(2)
        for place in way:
            self.touch("Move", place)
            self.wait_ticks(ticks)
        self.touch("End")
        self.wait_ticks(2)

    def tap(self, place, then_ticks=30):
        self.drag(place)
        self.wait_ticks(then_ticks)

    def screenshot(self):
        data = self.call("Page.captureScreenshot", format="png", optimizeForSpeed=True)["data"]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")

    def complaints(self):
        """Uncaught exceptions, and what WebGL found wrong."""
        mine = [event for event in self.chromium.events if event.get("sessionId") == self.session]
        thrown = [str(event["params"]) for event in mine
                  if event["method"] == "Runtime.exceptionThrown"]
        logged = [event["params"]["entry"]["text"] for event in mine
                  if event["method"] == "Log.entryAdded"]
        return thrown + [text for text in logged if "INVALID_" in text]
