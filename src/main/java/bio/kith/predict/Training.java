package bio.kith.predict;

import bio.kith.base.Workers;
import bio.kith.model.Labels;
import bio.kith.model.Observations;

/**
 * All that a method sees. Held-out labels are not in it, so they cannot leak.
 *
 * @param k the size of the predicted set
 */
public record Training(Labels labels, Observations observations, int k, long seed, Workers workers) {}
