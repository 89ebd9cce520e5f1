/** The command line. Not exported: its commands, flags and output are the contract, not these classes. */
@NullMarked
package io.github.minokick.cli;

import org.jspecify.annotations.NullMarked;
