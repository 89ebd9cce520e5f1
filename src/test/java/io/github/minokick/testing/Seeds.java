package io.github.minokick.testing;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Seeds every property, so that a build tries the same cases each time. {@code -Dseed=fresh} gives each property a new
 * seed instead, and {@code -Dseed=123} replays the one that a failure printed. It is registered as a service.
 */
public final class Seeds implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        String seed = System.getProperty("seed", context.attributes().seed().orElse("1"));
        context.attributes().setSeed(seed.equals("fresh") ? null : seed);
        return property.execute();
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }
}
