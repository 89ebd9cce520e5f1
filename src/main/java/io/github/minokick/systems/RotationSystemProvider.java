package io.github.minokick.systems;

import io.github.minokick.RotationSystem;
import java.util.List;

/**
 * Adds systems to {@link RotationSystems#named} and to the command line. Register it as a
 * {@link java.util.ServiceLoader} service, with {@code provides} in a module or under {@code META-INF/services}.
 */
public interface RotationSystemProvider {
    /**
     * Returns the systems, each to be found by its {@linkplain RotationSystem#name name}. A name that is already
     * taken is passed over, so a built-in id never changes its answers.
     */
    List<RotationSystem> systems();
}
