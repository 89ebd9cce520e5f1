/** What the page asks of the library. It holds no rule of its own, and speaks in text forms and plain objects. */
@NullMarked
package playground;

import org.jspecify.annotations.NullMarked;
