// A SPARQL endpoint on loopback whose queries Apache Jena runs, and whose replies Jena writes, as in Fuseki.
// Arguments: a port, then Turtle files. The nth file, from 0, is served at /n.

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import org.apache.jena.query.*;
import org.apache.jena.riot.RDFDataMgr;

public class JenaEndpoint {
    public static void main(String[] arguments) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        var server = HttpServer.create(new InetSocketAddress("127.0.0.1", Integer.parseInt(arguments[0])), 0);
        for (int n = 1; n < arguments.length; n++) {
            var dataset = DatasetFactory.createTxnMem();
            RDFDataMgr.read(dataset, arguments[n]);
            server.createContext("/" + (n - 1), exchange -> answer(exchange, dataset));
        }
        server.start();
    }

    static void answer(HttpExchange exchange, Dataset dataset) throws IOException {
        var form = exchange.getRequestMethod().equals("GET")
            ? exchange.getRequestURI().getRawQuery()
            : new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
        var sparql = URLDecoder.decode(form.substring("query=".length()), StandardCharsets.UTF_8);
        var body = new ByteArrayOutputStream();
        int status = 200;
        try (var execution = QueryExecutionFactory.create(QueryFactory.create(sparql), dataset)) {
            if (execution.getQuery().isAskType()) {
                ResultSetFormatter.outputAsJSON(body, execution.execAsk());
            } else {
                ResultSetFormatter.outputAsJSON(body, execution.execSelect());
            }
        } catch (RuntimeException error) {
            status = error instanceof QueryParseException ? 400 : 500;
            body.write(error.toString().getBytes(StandardCharsets.UTF_8));
        }
        exchange.sendResponseHeaders(status, body.size());
        body.writeTo(exchange.getResponseBody());
        exchange.close();
    }
}
