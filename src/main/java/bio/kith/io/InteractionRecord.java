package bio.kith.io;

import java.util.List;

/**
 * What one row says of an interaction.
 *
 * @param weight a confidence, or NaN if the row has none
 * @param score a number that is no confidence, such as BioGRID's, or NaN
 * @param kinds {@code physical} or {@code genetic} where the row says, and any finer type that it names
 * @param systems experimental systems or detection methods
 * @param channels STRING's scores from 0 to 1 in the order of {@code StringChannels.NAMES}, or empty
 */
public record InteractionRecord(
        double weight, double score, List<String> kinds, List<String> systems, double[] channels) {}
