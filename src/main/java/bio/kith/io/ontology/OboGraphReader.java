package bio.kith.io.ontology;

import static bio.kith.base.Wording.quote;

import bio.kith.io.reading.Reading;
import bio.kith.io.text.Head;
import bio.kith.io.text.Text;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** OBO Graph JSON, one node or edge in memory at a time. */
public final class OboGraphReader {
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Edge(String child, String parent, boolean partOf) {}

    private final Reading reading;
    private final OntologyDraft ontology = new OntologyDraft();
    private final List<Edge> edges = new ArrayList<>();

    private OboGraphReader(Reading reading) {
        this.reading = reading;
    }

    public static boolean recognises(Head head) {
        return head.first().stripLeading().startsWith("{") && head.text().contains("\"graphs\"");
    }

    public static void read(Reading reading) throws IOException {
        OboGraphReader reader = new OboGraphReader(reading);
        try (Reader text = Text.unbroken(reading.input());
                JsonParser parser = JSON.createParser(text)) {
            try {
                reader.document(parser);
            } catch (JsonProcessingException e) {
                throw reading.fault(
                        parser.currentLocation().getLineNr(),
                        "the JSON is damaged or truncated: " + quote(e.getOriginalMessage()) + ".");
            }
        }
        reader.link();
        reader.ontology.send(reading);
    }

    private void document(JsonParser parser) throws IOException {
        while (parser.nextToken() != null) {
            if (parser.currentToken() == JsonToken.FIELD_NAME) {
                String field = parser.currentName();
                JsonToken value = parser.nextToken();
                if (value == JsonToken.START_ARRAY && field.equals("nodes")) {
                    eachElement(parser, this::node);
                } else if (value == JsonToken.START_ARRAY && field.equals("edges")) {
                    eachElement(parser, this::edge);
                } else if (value == JsonToken.VALUE_STRING && field.equals("id") && ontology.name.isEmpty()) {
                    ontology.name =
                            StringUtils.substringBefore(StringUtils.substringAfter(parser.getText(), "/obo/"), '.');
                } else if (!field.equals("graphs")) {
                    parser.skipChildren();
                }
            }
        }
    }

    private void eachElement(JsonParser parser, Consumer<JsonNode> visitor) throws IOException {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            reading.moveTo(parser.currentLocation().getLineNr());
            JsonNode element = JSON.readTree(parser);
            visitor.accept(element);
        }
    }

    private void node(JsonNode node) {
        // A node with neither type nor label is only something that an axiom mentions.
        if (!node.path("type").asText(node.has("lbl") ? "CLASS" : "").equals("CLASS")) {
            return;
        }
        TermDraft term = new TermDraft(reading.line());
        term.id = curie(node.path("id").asText());
        term.name = node.path("lbl").textValue();
        JsonNode meta = node.path("meta");
        term.obsolete = meta.path("deprecated").asBoolean();
        meta.path("subsets").forEach(subset -> term.subsets.add(localName(subset.asText())));
        for (JsonNode property : meta.path("basicPropertyValues")) {
            String value = property.path("val").asText();
            switch (localName(property.path("pred").asText())) {
                case "hasOBONamespace" -> term.namespace = value;
                case "hasAlternativeId" -> term.altIds.add(curie(value));
                case "IAO_0100001" -> term.replaceBy(curie(value));
                default -> {}
            }
        }
        ontology.terms.add(term);
    }

    private void edge(JsonNode edge) {
        String relation = curie(edge.path("pred").asText());
        boolean partOf = relation.equals("BFO:0000050") || relation.equals("part_of");
        if (partOf || relation.equals("is_a")) {
            edges.add(new Edge(
                    curie(edge.path("sub").asText()), curie(edge.path("obj").asText()), partOf));
        }
    }

    private void link() {
        // OWL gives each alt_id an empty, deprecated class of its own, which OBO does not.
        Set<String> altIds =
                ontology.terms.stream().flatMap(term -> term.altIds.stream()).collect(Collectors.toSet());
        int before = ontology.terms.size();
        ontology.terms.removeIf(term -> term.obsolete && altIds.contains(term.id));
        reading.tally().skip("alt_id of another term", before - (long) ontology.terms.size());

        Map<String, TermDraft> byId = new HashMap<>();
        ontology.terms.forEach(term -> byId.put(term.id, term));
        for (Edge edge : edges) {
            TermDraft child = byId.get(edge.child());
            if (child != null) {
                (edge.partOf() ? child.partOf : child.isA).add(edge.parent());
            }
        }
    }

    /** {@code http://purl.obolibrary.org/obo/GO_0005737} is {@code GO:0005737}. */
    private static String curie(String iri) {
        if (!iri.contains("://")) {
            return iri;
        }
        String local = localName(iri);
        int split = local.lastIndexOf('_');
        return split < 0 || iri.contains("#") ? local : local.substring(0, split) + ":" + local.substring(split + 1);
    }

    private static String localName(String iri) {
        return iri.substring(Math.max(iri.lastIndexOf('/'), iri.lastIndexOf('#')) + 1);
    }
}
