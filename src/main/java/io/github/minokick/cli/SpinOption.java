package io.github.minokick.cli;

import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
import picocli.CommandLine.Option;

/** The {@code --spin} option of {@code rotate} and {@code moves}. */
final class SpinOption {
    @Option(
            names = "--spin",
            paramLabel = "RULE",
            completionCandidates = Values.SpinRuleIds.class,
            description = "The spin rule, by default t-spin. One of: ${COMPLETION-CANDIDATES}.")
    private SpinRule rule = SpinRules.tSpin();

    SpinRule rule() {
        return rule;
    }
}
