package bio.kith.predict.similarity;

import bio.kith.model.InformationContent;
import bio.kith.model.Ontology;
import java.util.Arrays;

/** The measures that rest on the most informative ancestor that two terms share. */
record SharedInformation(Ontology ontology, InformationContent content) {
    /** That ancestor's information content. */
    double resnik(int a, int b) {
        return Arrays.stream(ontology.ancestors().row(a))
                .filter(ancestor -> ontology.ancestors().contains(b, ancestor))
                .mapToDouble(content::of)
                .max()
                .orElse(0);
    }

    double lin(int a, int b) {
        double own = content.of(a) + content.of(b);
        return a == b ? 1 : own == 0 ? 0 : 2 * resnik(a, b) / own;
    }

    /** Jiang and Conrath define a distance d; the similarity is 1 / (1 + d). */
    double jiangConrath(int a, int b) {
        double distance = content.of(a) + content.of(b) - 2 * resnik(a, b);
        return 1 / (1 + distance);
    }
}
