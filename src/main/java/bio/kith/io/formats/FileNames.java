package bio.kith.io.formats;

import bio.kith.io.Format;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The format that a file's name claims. It counts only where the content shows none, so that a damaged GAF gets a
 * message about GAF and does not pass for a table.
 */
final class FileNames {
    private static final Pattern PACKED = Pattern.compile("\\.(gz|bz2|zip)$");

    private FileNames() {}

    static Format claim(String name) {
        String unpacked = PACKED.matcher(name.toLowerCase(Locale.ROOT)).replaceFirst("");
        return switch (StringUtils.substringAfterLast(unpacked, '.')) {
            case "obo" -> Format.OBO;
            case "gaf" -> Format.GAF;
            case "gpa", "gpad" -> Format.GPAD;
            case "gpi" -> Format.GPI;
            case "gmt" -> Format.GMT;
            case "mitab" -> Format.MITAB;
            case "sif" -> Format.SIF;
            case "fa", "faa", "fasta" -> Format.FASTA;
            case "m8" -> Format.BLAST;
            default -> Format.TABLE;
        };
    }
}
