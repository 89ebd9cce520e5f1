package io.github.minokick.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Optional;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.FalsifiedSample;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.ShrunkFalsifiedSample;

/**
 * Marks a property of one {@link TurnCase} as false. The test passes only if jqwik finds a case for which the property
 * returns false, and shrinks it to a nearly empty board. Remove the annotation to see the case.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@AddLifecycleHook(Fails.Hook.class)
public @interface Fails {
    /** The most filled cells that the shrunk case may have. */
    int shrinkingToCells();

    /** Turns the property's result around. */
    final class Hook implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            int most = context.findAnnotation(Fails.class).orElseThrow().shrinkingToCells();
            PropertyExecutionResult result = property.execute();
            Optional<ShrunkFalsifiedSample> shrunk = result.shrunkSample();
            Optional<FalsifiedSample> sample = shrunk.isPresent() ? Optional.of(shrunk.get()) : result.originalSample();
            if (sample.isEmpty()) {
                return result.mapToFailed("expected a counterexample, but found none");
            }
            if (sample.get().falsifyingError().isPresent()) {
                return result;
            }
            TurnCase smallest = (TurnCase) sample.get().parameters().get(0);
            return smallest.board().filledCells() <= most
                    ? result.mapToSuccessful()
                    : result.mapToFailed("expected at most " + most + " filled cells, but shrank to " + smallest);
        }
    }
}
