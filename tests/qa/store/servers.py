"""SPARQL servers on loopback: the real Oxigraph, Virtuoso and Jena, and a stand-in that fails on request."""

import subprocess
import sys
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import parse_qs
from zipfile import ZipFile

import httpx
import pyoxigraph as ox

from rigs.rig import free_port
from tests.programs import need, need_file

JARS = Path("/usr/share/java")
JENA_NEEDS = (
    *("jena-arq", "jena-base", "jena-core", "jena-iri", "slf4j-api", "slf4j-nop", "guava", "jsonld-java"),
    *("commons-lang3", "commons-io", "commons-codec", "commons-compress", "commons-csv", "dexx.collection"),
    *("httpclient", "httpcore", "jackson-core", "jackson-databind", "gson", "thrift", "protobuf"),
    *("titanium-json-ld", "jakarta.json-api", "jackson-annotations"),
)
VIRTUOSO_INI = """
[Database]
DatabaseFile = virtuoso.db
[Parameters]
ServerPort = 127.0.0.1:{sql}
DisableUnixSocket = 1
DirsAllowed = .
NumberOfBuffers = 2000
[HTTPServer]
ServerPort = 127.0.0.1:{http}
[SPARQL]
ResultSetMaxRows = {max_rows}
"""


@contextmanager
def running(command, url, folder=None):
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            while server.poll() is None:
                try:
                    httpx.get(url, params={"query": "ASK {}"}, verify=False).raise_for_status()
                    break
                except httpx.HTTPError:
                    time.sleep(0.1)
            assert server.poll() is None, f"{command[0]} stopped"
            yield
        finally:
            server.kill()


@contextmanager
def oxigraph(turtle, port=None):
    """Yields the endpoint's URL. The server gives up on a query after a second."""
    beside_python = Path(sys.executable).with_name("oxigraph")
    program = beside_python if beside_python.exists() else need("oxigraph")
    address = f"127.0.0.1:{port or free_port()}"
    with running([program, "serve", "--bind", address, "--timeout-s", "1"], f"http://{address}/query"):
        headers = {"Content-Type": "text/turtle"}
        httpx.post(f"http://{address}/store?default", content=turtle, headers=headers).raise_for_status()
        yield f"http://{address}/query"


@contextmanager
def virtuoso(folder, graphs, max_rows=10_000):
    """Loads Turtle by graph IRI, and yields the endpoint's URL. The user dba has the password dba."""
    sql, http = free_port(), free_port()
    (folder / "virtuoso.ini").write_text(VIRTUOSO_INI.format(sql=sql, http=http, max_rows=max_rows))
    url = f"http://127.0.0.1:{http}/sparql"
    with running([need("virtuoso-t"), "-f", "-c", "virtuoso.ini"], url, folder):
        statements = []
        for number, (iri, turtle) in enumerate(graphs.items()):
            (folder / f"{number}.ttl").write_bytes(turtle)
            statements.append(f"DB.DBA.TTLP(file_to_string_output('{number}.ttl'), '', '{iri}');")
        client = [need("isql-vt"), f"127.0.0.1:{sql}", "dba", "dba"]
        loaded = subprocess.run(
            client, input="\n".join(statements), capture_output=True, text=True, check=True
        )
        assert "Error" not in loaded.stdout + loaded.stderr
        yield url


@contextmanager
def jena(folder, graphs):
    """Yields a URL for each graph of Turtle."""
    need_file(JARS / "jena-arq.jar")
    need("javac")  # with which java runs a source file
    files = [folder / f"{number}.ttl" for number in range(len(graphs))]
    for file, turtle in zip(files, graphs, strict=True):
        file.write_bytes(turtle)
    port, jars = free_port(), ":".join(str(JARS / f"{name}.jar") for name in JENA_NEEDS)
    # Debian's jar has Xerces's messages under another package name than the classes that look for them.
    with ZipFile(JARS / "jena-core.jar") as core, ZipFile(folder / "messages.jar", "w") as messages:
        for name in core.namelist():
            if name.startswith("org/apache/jena/ext/xerces/") and name.endswith(".properties"):
                messages.writestr(name.removeprefix("org/apache/jena/ext/"), core.read(name))
    jars += f":{folder / 'messages.jar'}"
    source = Path(__file__).with_name("JenaEndpoint.java")
    command = [need("java"), "-XX:TieredStopAtLevel=1", "-cp", jars, source, str(port), *files]
    urls = [f"http://127.0.0.1:{port}/{number}" for number in range(len(graphs))]
    with running(command, urls[0]):
        yield urls


@contextmanager
def serving(server, folder, graphs):
    """Yields a URL for each graph of Turtle, on the real server of that name."""
    named = {f"urn:graph:{number}": turtle for number, turtle in enumerate(graphs)}
    if server == "jena":
        with jena(folder, graphs) as urls:
            yield urls
        return
    with virtuoso(folder, named) if server == "virtuoso" else oxigraph(b"") as url:
        for iri, turtle in named.items() if server == "oxigraph" else ():
            store, headers = url.replace("/query", "/store"), {"Content-Type": "text/turtle"}
            httpx.post(store, params={"graph": iri}, content=turtle, headers=headers).raise_for_status()
        yield [f"{url}?default-graph-uri={iri}" for iri in named]


class StandIn(ThreadingHTTPServer):
    """Answers from a graph, unless `faults` holds a function to handle the next request instead."""

    daemon_threads = True

    def __init__(self, turtle, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.store = ox.Store()
        self.store.load(turtle, ox.RdfFormat.TURTLE)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/sparql"
        self.faults, self.requests = [], []
        self.edit_query = str
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *details):
        self.shutdown()
        super().__exit__(*details)

    def handle_error(self, request, client_address):
        """Clients hang up on purpose here."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.query = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["query"][0]
        self.server.requests.append(self)
        (self.server.faults.pop(0) if self.server.faults else _Handler.reply)(self)

    def results(self):
        solutions = self.server.store.query(self.server.edit_query(self.query))
        return solutions.serialize(format=ox.QueryResultsFormat.JSON)

    def reply(self, status=200, headers=(), body=None):
        self.send_response(status)
        for name, value in dict(headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(self.results() if body is None else body)

    def log_message(self, *arguments):
        pass
