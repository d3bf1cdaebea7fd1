package bio.kith.io.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import bio.kith.io.Content;
import bio.kith.io.Format;
import bio.kith.io.Input;
import bio.kith.io.Loaded;
import bio.kith.io.TermRecord;
import bio.kith.model.Organism;
import bio.kith.testing.Shared;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Published files. Their data lines are counted here without the readers; the skips were counted with awk. */
class RealFilesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            formats/BIOGRID-ORGANISM-Bos_taurus-3.1.74.mitab, INTERACTIONS, MITAB, 0, 0
            formats/biogrid.CBC2.tab3.txt.gz, INTERACTIONS, BIOGRID, 0, 0
            formats/biogrid.EMC2.tab2.txt, INTERACTIONS, BIOGRID, 0, 0
            formats/gene2go.sample.tsv, ANNOTATIONS, GENE2GO, 0, 0
            formats/goa_yeast.gaf21.gaf, ANNOTATIONS, GAF, 0, 0
            formats/goa_yeast.gpad11.gpa, ANNOTATIONS, GPAD, 0, 0
            formats/goa_yeast.gpi, ALIASES, GPI, 0, 0
            formats/intact.10075675.mitab27.txt, INTERACTIONS, MITAB, 0, 0
            formats/intact.19696444.mitab27.txt, INTERACTIONS, MITAB, 0, 2
            formats/intact.brca2.mitab25-extended.txt.gz, INTERACTIONS, MITAB, 0, 5
            formats/intact.mitab28.txt, INTERACTIONS, MITAB, 0, 2
            formats/intact.sample.mitab25.txt, INTERACTIONS, MITAB, 1, 0
            formats/mgi.gpad11.gpad, ANNOTATIONS, GPAD, 0, 0
            formats/string.4932.physical.links.detailed.head.txt, INTERACTIONS, STRING_CHANNELS, 1, 0
            formats/string.4932.physical.links.full.head.txt, INTERACTIONS, STRING_CHANNELS, 1, 0
            formats/string.4932.physical.links.head.txt, INTERACTIONS, STRING_LINKS, 1, 0
            formats/string.mouse.links.detailed.txt, INTERACTIONS, STRING_CHANNELS, 1, 0
            formats/yeastHighQuality.sif, INTERACTIONS, SIF, 0, 0
            yeast/4932.protein.aliases.v12.0.txt.gz, ALIASES, STRING_ALIASES, 0, 95285
            yeast/4932.protein.info.v12.0.txt.gz, ALIASES, STRING_INFO, 0, 0
            yeast/4932.protein.physical.links.detailed.v12.0.txt.gz, INTERACTIONS, STRING_CHANNELS, 1, 0
            yeast/4932.protein.physical.links.v12.0.txt.gz, INTERACTIONS, STRING_LINKS, 1, 0
            yeast/biogrid-3.1.72.yeast.all.pairs.tsv.gz, INTERACTIONS, TABLE, 0, 0
            yeast/biogrid-3.2.108.yeast.typed.tsv.gz, INTERACTIONS, TABLE, 1, 0
            yeast/gene_association.sgd.2011-12-24.gaf.gz, ANNOTATIONS, GAF, 0, 0
            yeast/goa_yeast.2019-10-15.gaf.gz, ANNOTATIONS, GAF, 0, 0
            yeast/sgd.2021-11-17.gaf.gz, ANNOTATIONS, GAF, 0, 2386
            mouse/mgi-src.2024-01-27.gaf.gz, ANNOTATIONS, GAF, 0, 0
            funcat/funcat-2.1_scheme, ONTOLOGY, FUNCAT, 0, 0
            funcat/bionetdata.yeast.funcat-2.1_20070316.tsv.gz, ANNOTATIONS, TABLE, 1, 4531
            benchmarks/yeast-temporal/later-annotations.tsv.gz, ANNOTATIONS, TABLE, 1, 0
            """)
    void everyLineIsLoadedOrCounted(String file, Content content, Format format, int headerLines, long skipped)
            throws IOException {
        Loaded loaded = load(content, file);
        assertThat(loaded.format).isEqualTo(format);
        assertThat(loaded.skipped()).isEqualTo(skipped);
        assertThat(loaded.rows() + skipped).isEqualTo(dataLines(file) - headerLines);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "go/gene_ontology.2012-01-04.obo.gz", "go/go.2013-07-13.obo.gz", "go/go-basic.2019-10-07.obo.gz",
                "go/go-basic.2022-07-01.from-GO.db.obo.gz", "go/goslim_generic.obo", "go/goslim_yeast.2023-07-27.obo",
                "formats/go-nucleus.obo", "cafa/example/IDPO_disorder_function.obo"
            })
    void everyStanzaIsLoadedOrCounted(String file) throws IOException {
        Loaded loaded = load(Content.ONTOLOGY, file);
        List<String> lines = lines(file);
        assertThat(loaded.rows() + loaded.skipped())
                .isEqualTo(lines.stream().filter("[Term]"::equals).count());
        assertThat(loaded.rows())
                .isEqualTo(lines.stream()
                        .filter(line -> line.startsWith("id: GO:") || line.startsWith("id: IDPO:"))
                        .count());
        assertThat(loaded.terms.stream().mapToLong(term -> term.isA().size()).sum())
                .isEqualTo(lines.stream()
                        .filter(line -> line.startsWith("is_a: GO:") || line.startsWith("is_a: IDPO:"))
                        .count());
    }

    @Test
    void jsonAndOboGiveTheSameTerms() {
        assertThat(sortedTerms("formats/go-nucleus.obograph.json.gz"))
                .hasSize(78)
                .hasSameElementsAs(sortedTerms("formats/go-nucleus.obo"));
        assertThat(load(Content.ONTOLOGY, "formats/goslim_generic.obograph.json.gz").terms)
                .hasSize(235);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "yeast/4932.protein.sequences.v12.0.fa.gz",
                "yeast/orf_trans.fasta.gz",
                "yeast/uniprotkb_proteome_UP000002311_2023_11_30.fasta.gz"
            })
    void everySequenceLoadsUnderItsOwnId(String file) throws IOException {
        Loaded loaded = load(Content.SEQUENCES, file);
        assertThat(loaded.rows())
                .isEqualTo(headers(file))
                .isEqualTo(loaded.ids().size());
        assertThat(loaded.proteins).allMatch(protein -> protein.taxon() == Organism.YEAST.taxon());
    }

    @ParameterizedTest
    @ValueSource(strings = {"yeast-2011", "yeast-temporal", "yeast-funcat", "mouse", "human"})
    void benchmarksLoadWhole(String name) throws IOException {
        String folder = "benchmarks/" + name + "/";
        assertThat(load(Content.INTERACTIONS, folder + "interactions.tsv.gz").rows())
                .isEqualTo(dataLines(folder + "interactions.tsv.gz") - 1);
        assertThat(load(Content.ANNOTATIONS, folder + "annotations.tsv.gz").rows())
                .isEqualTo(dataLines(folder + "annotations.tsv.gz") - 1);
        assertThat(load(Content.HOMOLOGS, folder + "homologs.m8.gz").rows())
                .isEqualTo(dataLines(folder + "homologs.m8.gz"));
        assertThat(load(Content.SEQUENCES, folder + "sequences.fasta.gz").rows())
                .isEqualTo(headers(folder + "sequences.fasta.gz"));
    }

    @Test
    void foldedChannelsOfTheFullFileAreThoseOfTheDetailedOne() {
        List<Loaded.Pair> full = load(Content.INTERACTIONS, "formats/string.4932.physical.links.full.head.txt").pairs;
        List<Loaded.Pair> detailed =
                load(Content.INTERACTIONS, "formats/string.4932.physical.links.detailed.head.txt").pairs;
        for (int i = 0; i < full.size(); i++) {
            assertThat(full.get(i).said().channels())
                    .containsExactly(detailed.get(i).said().channels(), within(0.002));
        }
    }

    @Test
    void aHistoneOfTwoGenesHasBothLoci() {
        assertThat(load(Content.ANNOTATIONS, "yeast/goa_yeast.2019-10-15.gaf.gz")
                        .protein("P02309")
                        .loci())
                .containsExactly("YBR009C", "YNL030W");
    }

    private static List<TermRecord> sortedTerms(String file) {
        UnaryOperator<List<String>> sorted = ids -> ids.stream().sorted().toList();
        return load(Content.ONTOLOGY, file).terms.stream()
                .map(term -> new TermRecord(
                        term.id(),
                        term.name(),
                        term.vocabulary(),
                        sorted.apply(term.isA()),
                        sorted.apply(term.partOf()),
                        sorted.apply(term.altIds()),
                        sorted.apply(term.subsets()),
                        term.obsolete(),
                        term.replacedBy(),
                        term.rooted()))
                .toList();
    }

    private static Loaded load(Content content, String file) {
        return Loaded.of(content, Input.of(Shared.data(file)));
    }

    private static long dataLines(String file) throws IOException {
        return lines(file).stream()
                .filter(line -> !line.isBlank() && line.charAt(0) != '!' && line.charAt(0) != '#')
                .count();
    }

    private static long headers(String file) throws IOException {
        return lines(file).stream().filter(line -> line.startsWith(">")).count();
    }

    private static List<String> lines(String file) throws IOException {
        try (InputStream stored = Files.newInputStream(Shared.data(file));
                InputStream in = file.endsWith(".gz") ? new GZIPInputStream(stored, 1 << 16) : stored) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        }
    }
}
