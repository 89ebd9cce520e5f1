package io.github.minokick.systems;

/** Which way a published table counts y. Sources differ, and a wrong guess flips every vertical kick. */
public enum YAxis {
    /** A positive y is upward, as on the wikis and in this library. SRS's N to E kicks end with (-1,-2). */
    UP,
    /** A positive y is downward, as in most games' source code. SRS's N to E kicks end with (-1,2). */
    DOWN
}
