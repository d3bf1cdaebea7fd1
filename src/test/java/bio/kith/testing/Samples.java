package bio.kith.testing;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Made-up files to import, and the graph that results, as text to compare. */
public final class Samples {
    private Samples() {}

    /** One GAF row in aspect P. */
    public static String gaf(String db, String id, String symbol, String synonyms, String term, int taxon) {
        return String.join(
                        "\t",
                        db,
                        id,
                        symbol,
                        "",
                        term,
                        "PMID:1",
                        "IDA",
                        "",
                        "P",
                        "",
                        synonyms,
                        "protein",
                        "taxon:" + taxon,
                        "20200101",
                        db,
                        "",
                        "")
                + "\n";
    }

    public static String gafFile(String... rows) {
        return "!gaf-version: 2.1\n" + String.join("", rows);
    }

    /** One OBO stanza in the BP namespace, named after its id. */
    public static String term(String id, String... tags) {
        return "\n[Term]\nid: " + id + "\nname: name of " + id + "\nnamespace: biological_process\n"
                + String.join("\n", tags) + "\n";
    }

    public static String obo(String... terms) {
        return "format-version: 1.2\n" + term("GO:0008150") + String.join("", terms);
    }

    /** Each relationship of a type as "start end", sorted; the ends of an interaction are sorted too. */
    public static List<Object> links(Server server, String type) {
        return server.column("MATCH (a)-[:" + type + "]->(b) RETURN CASE WHEN " + type.equals("INTERACTS")
                + " AND a.id > b.id THEN b.id + ' ' + a.id ELSE a.id + ' ' + b.id END AS link ORDER BY link");
    }

    public static List<Object> proteins(Server server) {
        return server.column("MATCH (p:Protein) RETURN p.id ORDER BY p.id");
    }

    /** Every node and relationship with its identity and properties, but for the import log's nodes. */
    public static List<String> everything(Server server) {
        return server.rows("""
                MATCH (n) WHERE NOT n:KithImport RETURN elementId(n) AS id, properties(n) AS properties
                UNION ALL MATCH ()-[r]->() RETURN elementId(r) AS id, properties(r) AS properties""").stream()
                .map(row -> row.get("id") + text(row.get("properties")))
                .sorted()
                .toList();
    }

    public static String text(Object properties) {
        Map<String, String> sorted = new TreeMap<>();
        ((Map<?, ?>) properties)
                .forEach((key, value) -> sorted.put(
                        key.toString(), value instanceof String[] items ? String.join("|", items) : value.toString()));
        return sorted.toString();
    }
}
