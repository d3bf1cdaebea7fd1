package bio.kith.io.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import bio.kith.io.Content;
import bio.kith.io.Loaded;
import bio.kith.io.Sample;
import bio.kith.io.TermRecord;
import java.util.List;
import org.junit.jupiter.api.Test;

class OntologyReadersTest {
    @Test
    void oboKeepsIsAAndPartOfAndNothingElse() {
        Loaded loaded = Sample.OBO.load();
        List<String> none = List.of();
        assertThat(loaded.terms)
                .containsExactly(
                        new TermRecord(
                                "GO:1", "root", "BP", none, none, none, List.of("goslim_test"), false, null, true),
                        new TermRecord(
                                "GO:2",
                                "N-{x} \"child\"",
                                "BP",
                                List.of("GO:1"),
                                List.of("GO:9"),
                                List.of("GO:20"),
                                none,
                                false,
                                null,
                                true),
                        new TermRecord("GO:3", "old", "MF", none, none, none, none, true, "GO:20", true),
                        new TermRecord("GO:4", "older", null, none, none, none, none, true, null, true));
        assertThat(loaded.tally.skipped()).containsExactly(entry("term of another ontology", 1L));
    }

    @Test
    void anOntologyThatImportsGoKeepsItsOwnTerms() {
        String obo = "ontology: hp\ndefault-namespace: phenotype\n[Term]\nid: HP:1\n[Term]\nid: GO:1\n";
        assertThat(Loaded.of(Content.ONTOLOGY, obo).terms)
                .extracting(term -> term.id() + " " + term.vocabulary())
                .containsExactly("HP:1 phenotype");
        assertThat(Loaded.of(Content.ONTOLOGY, obo, "vocabulary", "HPO")
                        .terms
                        .get(0)
                        .vocabulary())
                .isEqualTo("HPO");
    }

    @Test
    void aStanzaWithoutAnIdIsMalformed() {
        assertThatThrownBy(() -> Loaded.of(Content.ONTOLOGY, "[Term]\nid: GO:1\n\n[Term]\nname: lost\n"))
                .hasMessageContaining("line 4: the term id is missing");
    }

    @Test
    void jsonJoinsEdgesToNodesInEitherOrder() {
        Loaded loaded = Sample.OBO_GRAPH.load();
        assertThat(loaded.terms.get(1))
                .isEqualTo(new TermRecord(
                        "GO:2",
                        "child",
                        "CC",
                        List.of("GO:1"),
                        List.of("GO:9"),
                        List.of("GO:20"),
                        List.of("goslim_test"),
                        false,
                        null,
                        true));
        assertThat(loaded.terms.get(2).replacedBy()).isEqualTo("GO:2");
        assertThat(loaded.tally.skipped()).containsExactly(entry("alt_id of another term", 1L));
        assertThatThrownBy(() -> Loaded.of(Content.ONTOLOGY, Sample.OBO_GRAPH.text.substring(0, 400)))
                .hasMessageContaining("damaged or truncated");
    }

    @Test
    void funCatNumbersImplyParents() {
        assertThat(Sample.FUNCAT.load().terms)
                .startsWith(
                        TermRecord.category("01", "MAKING", "FunCat", List.of()),
                        TermRecord.category("01.02", "making, slowly", "FunCat", List.of("01")));
    }

    @Test
    void categoriesMayBeAFlatList() {
        assertThat(Loaded.of(Content.ONTOLOGY, "cell cycle\nDNA repair\ntransport, nuclear\n", "vocabulary", "mine")
                        .terms)
                .containsExactly(
                        TermRecord.category("cell cycle", null, "mine", List.of()),
                        TermRecord.category("DNA repair", null, "mine", List.of()),
                        TermRecord.category("transport, nuclear", null, "mine", List.of()));
    }

    @Test
    void categoriesWithoutAHeaderTellParentsFromNames() {
        assertThat(Loaded.of(Content.ONTOLOGY, "met\t\tMetabolism\naa\tmet\tAmino acids\nlip\tmet\tLipids\n").terms)
                .isEqualTo(Sample.CATEGORIES.load().terms);
    }

    @Test
    void aCategoryGathersItsParentsFromSeveralRows() {
        Loaded loaded = Loaded.of(Content.ONTOLOGY, "child,parent\nkinase,enzyme\nkinase,signalling\n");
        assertThat(loaded.terms)
                .extracting(term -> term.id() + term.isA())
                .containsExactly("kinase[enzyme, signalling]", "enzyme[]", "signalling[]");
        assertThat(loaded.tally.warnings()).anyMatch(note -> note.contains("'enzyme', 'signalling'"));
    }
}
