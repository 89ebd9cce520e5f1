package io.github.minokick.internal.text;

/** Writes counts and shares for reports, the same in every locale. */
public final class Figures {
    private Figures() {}

    /** Returns a count of 0 or more with commas between its thousands. */
    public static String grouped(long count) {
        return count < 1000 ? Long.toString(count) : grouped(count / 1000) + "," + digits(count, 1000);
    }

    /** Returns {@code 1 board} or {@code 2,000 boards}. */
    public static String count(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Returns a share with two decimals, such as {@code 0.25%}. Only none at all is {@code 0%}. */
    public static String percent(long part, long whole) {
        if (part == 0) {
            return "0%";
        }
        long hundredths = Math.round(10_000.0 * part / whole);
        return hundredths == 0 ? "<0.01%" : hundredths / 100 + "." + digits(hundredths, 100) + "%";
    }

    /** Returns the remainder by a power of ten, with its leading zeros. */
    private static String digits(long number, int power) {
        return Long.toString(power + number % power).substring(1);
    }
}
