package bio.kith.cli.fetch;

import java.net.URI;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A file on a database's server.
 *
 * @param addresses tried in order until one has the file
 * @param fixed whether the address names a release, so that a cached copy is never out of date
 */
record Remote(List<URI> addresses, boolean fixed) {
    static String fileName(URI address) {
        return StringUtils.substringAfterLast(address.getPath(), '/');
    }

    /** A mirror is one folder that holds the files under their own names. */
    Remote on(URI mirror) {
        String folder = StringUtils.stripEnd(mirror.toString(), "/") + "/";
        return new Remote(
                addresses.stream()
                        .map(address -> URI.create(folder + fileName(address)))
                        .toList(),
                fixed);
    }
}
