package bio.kith.cli.fetch;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import bio.kith.io.Content;
import bio.kith.io.Input;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Text;
import bio.kith.model.Organism;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Downloads what is needed to predict for one organism. */
public final class Fetch {
    private static final String GO = "GO";
    private static final String STRING = "STRING";
    private static final Pattern STATED_RELEASE =
            Pattern.compile("(?im)^(?:data-version:|! ?date.generated:|! ?generated:).*?(\\d{4}-\\d\\d-\\d\\d)");

    /** A file in the cache and how to import it. */
    public record Download(Content content, Path file, String source, String release, int taxon) {}

    private Fetch() {}

    /**
     * Returns the files in the order in which to import them.
     *
     * @param organism a model organism's name or any NCBI taxon id
     * @param mirror a folder on a web server that holds the files under their own names
     */
    public static List<Download> download(String organism, Path cacheDir, @Nullable URI mirror, PrintWriter progress) {
        return download(taxon(organism), new Downloader(cacheDir, mirror, progress, Duration.ofSeconds(1)));
    }

    static List<Download> download(int taxon, Downloader downloader) {
        // The small files that an organism may lack come first, so that it fails before the large ones.
        Download info = string(Content.ALIASES, "info", taxon, downloader);
        Remote gaf = Organism.of(taxon).map(Catalogue::annotations).orElseGet(() -> proteome(taxon, downloader));
        Download annotations = go(Content.ANNOTATIONS, gaf, taxon, downloader);
        return List.of(
                go(Content.ONTOLOGY, Catalogue.ontology(), taxon, downloader),
                info,
                string(Content.ALIASES, "aliases", taxon, downloader),
                annotations,
                string(Content.INTERACTIONS, "links.detailed", taxon, downloader),
                string(Content.SEQUENCES, "sequences", taxon, downloader));
    }

    private static int taxon(String organism) {
        return Organism.taxonOf(organism.strip())
                .orElseThrow(() -> new KithException("Kith knows no organism called " + quote(organism) + ". "
                        + Wording.suggest(
                                organism,
                                Arrays.stream(Organism.values())
                                        .map(Organism::commonName)
                                        .toList())
                        + " Any other organism works by its NCBI taxon id."));
    }

    private static Download string(Content content, String kind, int taxon, Downloader downloader) {
        Path file = downloader.get(
                Catalogue.string(taxon, kind),
                "STRING may list the organism under a strain's taxon id: look it up at string-db.org.");
        return new Download(content, file, STRING, Catalogue.STRING_RELEASE, taxon);
    }

    private static Download go(Content content, Remote remote, int taxon, Downloader downloader) {
        Path file = downloader.get(remote, "It may have moved: download it yourself and use bin/kith import.");
        return new Download(content, file, GO, release(file), taxon);
    }

    private static Remote proteome(int taxon, Downloader downloader) {
        Input index = Input.of(downloader.get(
                Catalogue.proteomeIndex(), "It may have moved: download a GAF yourself and use bin/kith import."));
        try (BufferedReader lines = new BufferedReader(Text.lines(index))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Cells row = Cells.ofTabs(line);
                // The name becomes a file in the cache, so it must not lead out of it.
                if (row.get(1).equals(String.valueOf(taxon)) && row.get(2).matches("\\w[\\w.,()+=-]*")) {
                    return Catalogue.proteome(row.get(2));
                }
            }
        } catch (IOException e) {
            throw Text.failure(index, e);
        }
        throw new KithException(
                "UniProt-GOA has no annotation file for taxon " + taxon + ". Try its reference strain's id,"
                        + " or import your own annotations, such as eggNOG-mapper's, with bin/kith import.");
    }

    /** The date that the file's header states, else the day on which the server last changed it. */
    private static String release(Path file) {
        Input input = Input.of(file);
        try {
            Matcher stated = STATED_RELEASE.matcher(Head.of(input).text());
            return stated.find()
                    ? stated.group(1)
                    : LocalDate.ofInstant(Files.getLastModifiedTime(file).toInstant(), ZoneOffset.UTC)
                            .toString();
        } catch (IOException e) {
            throw Text.failure(input, e);
        }
    }
}
