/** What the commands read and write: the terminal, lines of input, and the files that a user names. */
@NullMarked
package io.github.minokick.cli.io;

import org.jspecify.annotations.NullMarked;
